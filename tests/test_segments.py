from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from synthetic import STARTER, program

import whowrote
from whowrote import Sample
from whowrote.languages.functions import cut
from whowrote.model.smoothing import _along_neighbours

# Each has functions on lines 3 to 6 (with the line above it) and 8 to 10.
SOURCES = {
    "c": "#include <a.h>\n\n// é\nint f() {\n  return 1;\n}\n\nint g() {\n  return 2;\n}",
    "cpp": "struct A {\n\ntemplate <class T>\nint f() {\n  return 1;\n}\n\nA() {\n  x();\n}\n};",
    "csharp": "class A {\n\n// f\nint F() {\n  return 1;\n}\n\nA() {\n  F();\n}\n}",
    "go": "package a\n\n// f\nfunc f() {\n\tg()\n}\n\nfunc (a A) g() {\n\tf()\n}",
    "java": "class A {\n\n/** f */\nint f() {\n  return 1;\n}\n\nA() {\n  f();\n}\n}",
    "javascript": "a;\n\n// f\nexport function f() {\n  g();\n}\n\nlet g = () => {\n  f();\n};",
    "python": "import a\n\n@cache\ndef f():\n  def h(): pass\n  return h\n\ndef g():\n  f()\n  f()",
    "rust": "use a;\n\n#[test]\nfn f() {\n  g();\n}\n\nfn g() {\n  f();\n}",
    "typescript": "class A {\n\n// f\nf(a: number) {\n  g();\n}\n\ng(): void {\n  f();\n}\n}",
}


@pytest.mark.parametrize("language", SOURCES)
def test_functions_are_found(language):
    assert cut(SOURCES[language], language) == [(1, 1, False), (3, 6, True), (8, 10, True)]


def test_other_languages_and_deep_nesting_get_windows():
    assert cut("puts x\n" * 60, "ruby") == [(1, 20, False), (21, 40, False), (41, 60, False)]
    assert cut("x = " + "(" * 5000 + "1" + ")" * 5000, "python") == [(1, 1, False)]


@given(st.sampled_from([*SOURCES, None]), st.data())
def test_every_line_with_a_word_is_in_one_piece(language, data):
    scraps = st.sampled_from([*SOURCES[language or "c"].split("\n"), " ", "\n", "\n", "{", "\f"])
    code = "".join(data.draw(st.lists(scraps, max_size=40)))
    pieces, lines = cut(code, language), code.split("\n")
    assert all(one.last_line < later.first_line for one, later in pairwise(pieces))
    inside = {n for piece in pieces for n in range(piece.first_line, piece.last_line + 1)}
    worded = {n for n, line in enumerate(lines, 1) if any(map(str.isalnum, line))}
    assert worded <= inside <= set(range(1, len(lines) + 1))


def test_forward_backward_is_the_sum_over_all_paths():
    random = np.random.default_rng(0)
    likelihoods, draws = random.random((4, 3)), random.dirichlet([1] * 3, 4)
    stays, expected = random.random((4, 1)), np.zeros((4, 3))
    for path in product(range(3), repeat=4):
        weight = draws[0, path[0]] * likelihoods[range(4), path].prod()
        for n in range(1, 4):
            weight *= stays[n, 0] * (path[n] == path[n - 1]) + (1 - stays[n, 0]) * draws[n, path[n]]
        expected[range(4), path] += weight
    expected /= expected.sum(axis=1, keepdims=True)
    assert _along_neighbours(likelihoods, draws, stays) == pytest.approx(expected)


@pytest.mark.parametrize("as_model", [False, True])
def test_each_part_gets_its_author(known, learning, as_model):
    parts = [("a1", program(1, 50)), ("a2", program(2, 51)), ("a1", program(1, 52))]
    authors = [author for author, code in parts for _ in code.splitlines()]
    mixed = Sample("".join(code for _, code in parts), id="mixed.c", language="c")
    results = whowrote.segments(learning if as_model else known, mixed).results
    assert [r.author for r in results] == [authors[r.first_line - 1] for r in results]
    assert (results[0].first_line, results[-1].last_line) == (1, len(authors))


def test_starter_code_prose_and_empty_files_are_nobodys(known):
    known = [replace(sample, code=STARTER + sample.code) for sample in known]
    prose = "It was late in the autumn when the ferry stopped running to the island.\n" * 5
    files = [
        Sample(STARTER.replace("Handed", "Given") + program(1, 50), id="a", language="c"),
        Sample(prose),
        Sample(""),
    ]
    found = whowrote.segments(known, files)
    assert [result.reason for result in found.results[:3]] == ["starter code"] * 2 + [None]
    assert found.results[-1].author is None
    assert [entry.reason for entry in found.skipped] == ["empty"]
