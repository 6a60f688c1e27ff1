"""The model file: safetensors, with the rest as JSON in its metadata. See docs/model-file.md."""

import json
import mmap
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from whowrote.corpus.starter.matching import Starter
from whowrote.methods import find_method
from whowrote.methods.protocol import State
from whowrote.model.calibration import Calibration
from whowrote.model.model import Model
from whowrote.model.ratios import Scale
from whowrote.model.strangers import Strangers
from whowrote.runtime.errors import InputError
from whowrote.runtime.outputs import check_destination, replacing
from whowrote.version import __version__

FORMAT_VERSION = 2

_KEY = "whowrote"
_STARTER = "starter."
_OPENING = f'{{"__metadata__":{{"{_KEY}"'.encode()  # follows the 8 bytes of the header's length
_DTYPES = {"BOOL": "?"} | {
    f"{kind}{bits}": f"<{kind.lower()}{bits // 8}" for kind in "FIU" for bits in (8, 16, 32, 64)
}


def is_model(path: Path) -> bool:
    """Whether the file opens like a model. It may still be cut short or damaged."""
    try:
        with path.open("rb") as file:
            return file.read(8 + len(_OPENING))[8:] == _OPENING
    except OSError:
        return False


def check_model_destination(path: Path) -> None:
    check_destination(path, "whowrote model", is_model)


def save_model(model: Model, path: Path) -> None:
    check_model_destination(path)
    state = model.method.state()
    arrays = {name: np.asarray(array, order="C") for name, array in state.arrays.items()}
    arrays |= {f"{_STARTER}{n}": one.fingerprints for n, one in enumerate(model.starters)}
    contents = {
        "method": model.method_name,
        "settings": state.settings,
        "authors": model.authors,
        "files": model.files,
        "languages": model.languages,
        "calibration": asdict(model.calibration),
        "strangers": model.strangers and asdict(model.strangers),
        "starters": len(model.starters),
    }
    description = {
        "format": FORMAT_VERSION,
        "written_by": __version__,
        "checksum": _checksum(contents, arrays),
        "contents": contents,
    }
    with replacing(path) as scratch:
        try:
            save_file(arrays, scratch, {_KEY: json.dumps(description)})
        except SafetensorError as error:  # how it reports a full disk
            raise OSError(str(error)) from error


def load_model(path: Path) -> Model:
    if not is_model(path):
        raise InputError(f"{path} is not a whowrote model. `whowrote learn` writes one.")
    try:
        with safe_open(path, "numpy") as file:  # checks that the header fits the file
            description = json.loads(file.metadata()[_KEY])
        if description["format"] > FORMAT_VERSION:
            raise InputError(
                f"{path} has model format {description['format']}, which is newer than this "
                f"whowrote ({__version__}) reads. Upgrade whowrote."
            )
        contents, arrays = description["contents"], _map_arrays(path)
        # Kernels do not check their indices, so damage must not get as far as them.
        if _checksum(contents, arrays) != description["checksum"]:
            raise ValueError("checksum mismatch")
        # Format 1 has neither.
        starters = [arrays.pop(f"{_STARTER}{n}") for n in range(contents.get("starters", 0))]
        strangers = contents.get("strangers")
        return Model(
            contents["method"],
            tuple(contents["authors"]),
            tuple(contents["files"]),
            tuple(contents["languages"]),
            Calibration(**contents["calibration"]),
            find_method(contents["method"]).restore(State(contents["settings"], arrays)),
            strangers and Strangers(**strangers | {"scale": Scale(**strangers["scale"])}),
            tuple(map(Starter, starters)),
        )
    except InputError:
        raise
    except (SafetensorError, OSError, KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"The model {path} is truncated or damaged. Copy it again, or learn it anew."
        ) from error


def _map_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """The arrays as views of the file, which safetensors itself would copy."""
    with path.open("rb") as file:
        # Copy-on-write: numba compiles anew for read-only arrays.
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    start = 8 + int.from_bytes(mapped[:8], "little")
    header = json.loads(mapped[8:start])
    del header["__metadata__"]
    return {
        name: np.ndarray(
            entry["shape"], _DTYPES[entry["dtype"]], mapped, start + entry["data_offsets"][0]
        )
        for name, entry in header.items()
    }


def _checksum(contents: dict[str, Any], arrays: dict[str, NDArray[Any]]) -> int:
    checksum = zlib.crc32(json.dumps(contents).encode())
    for name, array in sorted(arrays.items()):
        checksum = zlib.crc32(f"{name}{array.dtype.str}{array.shape}".encode(), checksum)
        checksum = zlib.crc32(array.data, checksum)
    return checksum
