import os
import shutil
import stat
import subprocess
import zlib
from collections import Counter

import numpy as np
import pytest

import whowrote
from whowrote import InputError, Sample
from whowrote.features.compiler import gpp
from whowrote.features.compiler import warnings as compiled
from whowrote.features.compiler.gpp import OPTIONS, STANDARDS, Compiler, diagnostics
from whowrote.features.compiler.includes import disarm, split_preamble
from whowrote.features.compiler.warnings import warning_terms
from whowrote.runtime.workers import Workers

SLOPPY = "#define ONE 1\nint f(double x, int spare) { auto y = 0; return (int) x == y; }\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WHOWROTE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "warnings.sqlite"


def terms_of(*texts):
    terms = warning_terms(texts, Workers())
    return [row.tolist() for row in np.split(terms.items, terms.bounds[1:-1])]


def term(standard, option):
    return zlib.crc32(f"{standard} {option}".encode())


def said(code, folder, standard="c++98"):
    compiler = Compiler.find()
    return compiler.check(disarm(code, compiler.is_system_header), standard, folder, None)


@pytest.mark.parametrize("standard", STANDARDS)
def test_the_options_counted_are_those_that_a_plain_run_reports(standard):
    command = ["g++", f"-std={standard}", *OPTIONS, "-fsyntax-only", "-xc++", "-"]
    told = subprocess.run(command, input=SLOPPY, capture_output=True, text=True).stderr
    [found] = map(Counter, terms_of(SLOPPY))
    assert found[term(standard, "-Wold-style-cast")] == 1
    for option in ("-Wunused-macros", "-Wunused-parameter", "-Wc++11-compat", "-Wshadow"):
        assert found[term(standard, option)] == told.count(f"[{option}]")


@pytest.mark.parametrize("top", ["", "#include <no/such.h>\n", '#include "mine.h"\n', "int @ é;\n"])
def test_code_that_does_not_compile_still_has_its_warnings(top):
    assert term("c++17", "-Wold-style-cast") in terms_of(top + SLOPPY)[0]


def test_a_precompiled_header_changes_no_term(monkeypatch, cache):
    tops = ["", "// a\n/* b */ ", "/* /* */\n", "#define NDEBUG\n", "// a \\\n"]
    ends = ["\n", "\n#include <cstdio>\n", " junk\n", "\n#define size_t int\n#include <cstring>\n"]
    texts = [
        f"{top}#include <cassert>\n#include <cstddef>{end}{SLOPPY}" for top in tops for end in ends
    ]
    used, check = [], Compiler.check
    monkeypatch.setattr(Compiler, "check", lambda *given: used.append(given[-1]) or check(*given))
    quick = terms_of(*texts)
    assert any(used)
    cache.unlink()
    monkeypatch.setattr(compiled, "split_preamble", lambda code: ("", code))
    assert terms_of(*texts) == quick


def test_a_preamble_ends_at_anything_that_could_change_a_header():
    code = "// x\n#include <a>\n\n#include <b/c.h> // y\n#define X\n#include <d>\n"
    assert split_preamble(code) == (
        "#include <a>\n#include <b/c.h>\n",
        "#define X\n#include <d>\n",
    )


def test_results_are_cached_privately_and_without_code(monkeypatch, cache):
    first = terms_of(SLOPPY, "", SLOPPY)
    monkeypatch.setattr(Compiler, "check", lambda *_: pytest.fail("compiled again"))
    assert terms_of(SLOPPY, "", SLOPPY) == first
    assert stat.S_IMODE(cache.stat().st_mode) == 0o600
    assert b"spare" not in cache.read_bytes()


def test_a_damaged_cache_is_a_clear_error(cache):
    cache.parent.mkdir()
    cache.write_text("not a database" * 100)
    with pytest.raises(InputError, match="Delete it"):
        terms_of(SLOPPY)


def test_harmless_ways_to_name_a_header_draw_no_diagnostic(tmp_path):
    code = "#if __has_include(<cstdio>)\n/**/ # include \"stdio.h\"\n#endif\nauto c = U'\\u00e9';"
    assert diagnostics(said(code, tmp_path, "c++17")) == []


WAYS_TO_INCLUDE = [
    '#include "PATH"',
    "#include <PATH>",
    "#include <sys/../../../../..PATH>",
    '#define H "PATH"\n#include H',
    '#/**/include/**/"PATH"',
    '%:include "PATH"',
    '??=include "PATH"',
    '#inc\\\nlude "PATH"',
    '#inc\\  \nlude "PATH"',
    '#inc??/\nlude "PATH"',
    '#inc\\\0\nlude "PATH"',
    '#\\u0069nclude "PATH"',
    '#\\\\\nu0069nclude "PATH"',
    '#include_next "PATH"',
    '#import "PATH"',
    '#include "local.h"',
    '#include <cstdio>\r#include "PATH"',
    '#line 1 "PATH"\nint x = y;',
]


@pytest.mark.parametrize("way", WAYS_TO_INCLUDE)
def test_no_local_file_gets_into_what_is_said(way, tmp_path):
    (tmp_path / "local.h").write_text("int kept = private_word;\n")
    told = said(way.replace("PATH", str(tmp_path / "local.h")) + "\n" + SLOPPY, tmp_path)
    assert "old-style" in told
    assert "private_word" not in told


def test_devices_and_pipes_are_not_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in ("/dev/zero", "/dev/stdin", tmp_path / "pipe"):
        for line in (
            '#include "{}"',
            '#pragma GCC dependency "{}"',
            '#if __has_include("{}")\n#endif',
        ):
            assert "old-style" in said(f"{line.format(path)}\n{SLOPPY}", tmp_path)


def test_a_compiler_that_waits_is_stopped_and_not_remembered(tmp_path, monkeypatch, cache):
    os.mkfifo(tmp_path / "pipe")
    monkeypatch.setattr(gpp, "_PATIENCE", 0.02)
    code = f'#define J(a, b) a##b\n#if J(__has_inc, lude)("{tmp_path}/pipe")\n#endif\n'
    assert said(code, tmp_path) is None
    terms_of(code)
    monkeypatch.setattr(Compiler, "check", lambda *_: "<stdin>:1:1: error: asked again")
    assert terms_of(code)[0]


@pytest.mark.parametrize(("limit", "value"), [("CPU_SECONDS", 1), ("MEMORY_BYTES", 200 << 20)])
def test_a_macro_that_explodes_meets_a_limit(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(gpp, limit, value)
    doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(60))
    told = said(f"#warning before\n#define M0 ;\n{doubling}M60\n#warning after\n", tmp_path)
    assert [message for message, _ in diagnostics(told) if "#warning " in message][-1].endswith(
        "before"
    )


def test_no_compiler_is_a_clear_error_before_any_work(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"need GNU g\+\+"):
        whowrote.learn(tmp_path / "not read", method="warnings-forest")


def test_a_model_refuses_the_warnings_of_another_release(monkeypatch, tmp_path):
    known = [Sample(SLOPPY, "one"), Sample("int x;", "two")]
    learning = whowrote.learn(known, method="warnings-forest", settings={"trees": 2})
    other = tmp_path / "g++"
    other.write_text(
        f'#!/bin/sh\n{shutil.which("g++")} "$@" 2>&1 | sed "s/^gcc version /&9/" >&2\n'
    )
    other.chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    with pytest.raises(InputError, match="learn the model anew"):
        whowrote.attribute(learning, known)
