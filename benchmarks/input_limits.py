"""Each limit on input, tried at its real size under a cap on memory and time. POSIX only.

python benchmarks/input_limits.py
"""

import gzip
import io
import json
import resource
import struct
import sys
import tarfile
import zipfile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from measure import measure, print_header, print_row

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from forms import as_notebook, make, zipped

MOST_BYTES, MOST_SECONDS = 4 * 10**9, 60
GOOD = {"ana/a.c": "int a;", "ben/b.c": "int b;"}
BLOCK = b"x = 1\n" * 300_000  # just under the limit for a file

_INSPECT = """
import json, resource, sys, whowrote
resource.setrlimit(resource.RLIMIT_DATA, ({0}, {0}))
try:
    print(json.dumps(["Skipped", whowrote.inspect(sys.argv[1]).skipped[-1].reason]))
except whowrote.InputError as error:
    print(json.dumps(["Refused", str(error).replace(sys.argv[1], "it")]))
"""


def zip_of_repeats(count: int, data: bytes, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Its index names one member's data many times, so that it is quick to make."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        archive.writestr("cy/a.py", data)
        archive.filelist *= count
    return buffer.getvalue()


def understated(method: int) -> bytes:
    """500 MB that claim to be 1,000 bytes."""
    data = bytearray(zipped({"a.py": bytes(5 * 10**8)}, method))
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, 1000)
    return bytes(data)


def tar_of_repeats(count: int, name: str, data: bytes, claimed: int | None = None) -> bytes:
    info = tarfile.TarInfo(name)
    info.size = claimed or len(data)
    return gzip.compress(info.tobuf() + data + bytes(-len(data) % 512)) * count


def nested(depth: int, width: int) -> bytes:
    data = zipped({"a.py": "x"})
    for _ in range(depth):
        data = zipped({f"{n}.zip": data for n in range(width)})
    return data


def in_class(name: str, data: bytes | str) -> dict[str, bytes | str]:
    return {f"class/{path}": content for path, content in (GOOD | {name: data}).items()}


CASES = {
    "A file of 200 MB": lambda: in_class("cy/a.py", BLOCK * 110),
    "A notebook of 200 MB": lambda: in_class("cy/a.ipynb", as_notebook("x") + " " * 2 * 10**8),
    "A zip of 18 GB of code": lambda: {"a.zip": zip_of_repeats(10_000, BLOCK)},
    "The same, from one student": lambda: in_class("cy.zip", zip_of_repeats(10_000, BLOCK)),
    "A zip that understates its size": lambda: in_class(
        "cy.zip", understated(zipfile.ZIP_DEFLATED)
    ),
    "The same, in bzip2": lambda: in_class("cy.zip", understated(zipfile.ZIP_BZIP2)),
    "A tar of 18 GB of code": lambda: {"a.tgz": tar_of_repeats(10_000, "cy/a.py", BLOCK)},
    "A tar of 2 GB that packs like code": lambda: {
        "a.tgz": tar_of_repeats(1100, "cy/a.py", BLOCK + Random(0).randbytes(9000).hex().encode())
    },
    "A tar of 180 GB of data": lambda: {"a.tgz": tar_of_repeats(1000, "cy/a.png", BLOCK * 100)},
    "A tar with a file of 1 TB": lambda: in_class("cy.tgz", tar_of_repeats(1, "a.c", b"", 10**12)),
    "Zips 100 deep": lambda: in_class("cy.zip", nested(100, 1)),
    "A million zips within zips": lambda: {"a.zip": nested(4, 32)},
    "A zip of 2,100,000 files": lambda: {"a.zip": zip_of_repeats(2_100_000, b"x")},
    "A table of 18 GB": lambda: {"a.csv.gz": gzip.compress(BLOCK) * 10_000},
    "A table of 20 million rows": lambda: {"a.csv": b"author,code\n" + b"a,x\n" * 20_000_000},
    "A workbook of 18 GB": lambda: {"a.xlsx": zip_of_repeats(10_000, BLOCK)},
}


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    print_header("Input", "Outcome", "Seconds", "Peak MB", "Reason")
    for name, files in CASES.items():
        with TemporaryDirectory() as folder:
            [path] = make(Path(folder), files()).iterdir()
            run = measure([sys.executable, "-c", _INSPECT.format(MOST_BYTES), path], MOST_SECONDS)
        if run is None:
            sys.exit(f"{name} took over {MOST_SECONDS} s.")
        outcome, reason = json.loads(run.output)
        print_row(name, outcome, f"{run.seconds:.1f}", f"{run.megabytes:.0f}", reason)


if __name__ == "__main__":
    main()
