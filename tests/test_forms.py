"""One class gives the same answers in every form."""

import re
from dataclasses import replace

import pytest
from forms import FORMS
from synthetic import corpus, program

import whowrote

CLASS = [
    replace(
        sample,
        author=f"de_la_{sample.author}x",
        task=f"{sample.task}y",
        code=f"// señal\n{program(100, 2) if sample.id == 'a3/t2.c' else sample.code}",
    )
    for sample in corpus(16, 4)
]


def by_name(results):
    def key(result):
        return re.search(r"a\d+x", result.author)[0], re.search(r"t\dy", result.task)[0]

    answers = {key(result): (result.verdict, result.score) for result in results}
    assert len(answers) == len({result.id for result in results}) == len(results)
    return answers


@pytest.fixture(scope="module")
def expected():
    answers = by_name(whowrote.audit(CLASS).results)
    assert answers["a3x", "t2y"][0] == "review"
    return answers


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_verdicts(tmp_path, expected, form):
    found = whowrote.audit(FORMS[form](CLASS, tmp_path))
    assert found.summary.authors == 16
    assert by_name(found.results) == expected


@pytest.mark.parametrize("form", ["Canvas", "Gradescope", "ICPC", "nested archives", "xlsx"])
def test_the_other_commands_read_them_too(tmp_path, form):
    paths = FORMS[form](CLASS, tmp_path)
    learning = whowrote.learn(paths)
    assert [result.files for result in learning.results] == [4] * 16
    assert whowrote.link(paths).summary.accounts == 16
    assert len(whowrote.attribute(learning, paths).results) == len(CLASS)
    assert whowrote.attribute(paths[0], CLASS[0]).summary.known_authors == 16
