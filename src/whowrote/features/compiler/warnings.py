"""Each text's diagnostics under every standard, as hashed terms."""

import re
import tempfile
import zlib
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from whowrote.features.compiler.gpp import OPTIONS, STANDARDS, Compiler, diagnostics
from whowrote.features.compiler.includes import disarm, split_preamble
from whowrote.features.ragged import Ragged
from whowrote.runtime.cache import Cache
from whowrote.runtime.errors import InputError
from whowrote.runtime.grouping import grouped
from whowrote.runtime.workers import Task, Workers

_TERMS_VERSION = 1  # part of the cache's keys
_SAME_AS = {"c++03": "c++98"}  # g++ has two names for one mode
_MODES = tuple(standard for standard in STANDARDS if standard not in _SAME_AS)
_WORTH_PRECOMPILING = 6  # files with one preamble; it costs some four plain compilations
_LOT = 50  # files that go to a cluster together
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"|\d+")

_Told = dict[str, str | None]  # what g++ said in each mode


def warning_terms(texts: Sequence[str], workers: Workers) -> Ragged:
    """Three terms for each diagnostic: its option, its wording, and its wording with names."""
    compiler, store = Compiler.find(), Cache("warnings")
    is_system_header = cache(compiler.is_system_header)
    codes = [disarm(text, is_system_header) for text in texts]
    salt = repr((_TERMS_VERSION, compiler.version, STANDARDS, OPTIONS))
    key_of = {code: sha256((salt + code).encode()).digest() for code in codes}
    terms = dict(zip(key_of, store.get(list(key_of.values())), strict=True))

    missing = [code for code, found in terms.items() if found is None]
    compile_all = _compile_in_lots if workers.cluster else _compile
    with closing(compile_all(compiler, missing, workers.quiet)) as compiled:
        for _ in workers.track("Compiling with g++", missing):
            code, told = next(compiled)
            terms[code] = found = _terms(told)
            if None not in told.values():  # a busy machine must not spoil later runs
                store.put(key_of[code], found)
    return Ragged.of([np.frombuffer(terms[code] or b"", "<u4") for code in codes])


def _compile_in_lots(
    compiler: Compiler, codes: Sequence[str], workers: Workers
) -> Generator[tuple[str, _Told]]:
    ordered = sorted(codes)  # so that most of a lot start alike
    lots = [ordered[start : start + _LOT] for start in range(0, len(ordered), _LOT)]
    task = Task(_compile_lot, (compiler.version,), fills_machine=True)
    for lot in workers.map("Compiling", task, lots):
        yield from lot


def _compile_lot(codes: Sequence[str], version: str, workers: Workers) -> list[tuple[str, _Told]]:
    compiler = Compiler.find()
    if compiler.version != version:
        raise InputError(
            f"A worker has g++ {compiler.version}, whose warnings differ from those of g++ "
            f"{version} here. Put the same on every PATH."
        )
    return list(_compile(compiler, codes, workers))


def _compile(
    compiler: Compiler, codes: Sequence[str], workers: Workers
) -> Generator[tuple[str, _Told]]:
    """Each code with what each mode says of it, in any order."""
    groups = grouped(codes, lambda code: split_preamble(code)[0])
    while groups:  # one at a time: a precompiled header can take 100 MB
        preamble = max(groups, key=len)
        group = groups.pop(preamble)
        if preamble and len(group) < _WORTH_PRECOMPILING:  # others may share all but its last line
            groups[preamble.rpartition("#")[0]] += group
        else:
            yield from _compile_group(compiler, preamble, group, workers)


def _compile_group(
    compiler: Compiler, preamble: str, codes: Sequence[str], workers: Workers
) -> Generator[tuple[str, _Told]]:
    with tempfile.TemporaryDirectory(prefix="whowrote-") as name:
        folder = Path(name)

        def precompile(mode: str) -> Path | None:
            return compiler.precompile(preamble, mode, folder) if preamble else None

        def check(code: str) -> tuple[str, _Told]:
            rest = "".join(split_preamble(code)).removeprefix(preamble)
            return code, {
                mode: compiler.check(rest if header else code, mode, folder, header)
                for mode, header in zip(_MODES, headers, strict=True)
            }

        headers = list(workers.map("Precompiling", precompile, _MODES))
        yield from workers.map("Compiling", check, codes)


def _terms(told: _Told) -> bytes:
    """Sorted, since unused macros are reported in the order of a hash table."""
    hashes = [
        zlib.crc32(f"{standard} {term}".encode()) or 1
        for standard in STANDARDS
        for message, option in diagnostics(told[_SAME_AS.get(standard, standard)] or "")
        for term in (option or "error", f"shape {_QUOTED.sub('', message)}", message)
    ]
    return np.array(sorted(hashes), "<u4").tobytes()
