from dataclasses import replace

import pytest
from synthetic import STARTER, corpus, program

import whowrote
from whowrote import InputError, Sample


def verdicts(linking):
    found = (link for link in linking.results if link.verdict != "not-enough-evidence")
    return {(link.author, link.other): link.verdict for link in found}


@pytest.fixture(scope="module")
def accounts():
    return corpus(30, 5)


def test_a_second_account_comes_first_whatever_the_order(accounts):
    second = [replace(s, author="twin", id=f"twin/{s.task}") for s in corpus([4], range(5, 10))]
    found = whowrote.link(accounts + second)
    assert verdicts(found) == {("a4", "twin"): "same-style"}
    scores = [link.score for link in found.results]
    assert scores == sorted(scores, reverse=True)
    assert whowrote.link(second + accounts[::-1], threads=1).results == found.results
    assert whowrote.link(accounts + second, top=0).results == found.results[:1]


def test_a_shared_template_is_told_apart(accounts):
    samples = [replace(s, code=STARTER * (s.author in ("a13", "a7")) + s.code) for s in accounts]
    assert verdicts(whowrote.link(samples)) == {("a13", "a7"): "shared-template"}


def test_so_is_copied_work(accounts):
    edited = [program(1, n).replace(";", "; int mine;", 1) for n in range(3)]
    copies = [Sample(code, "copier", f"copy{n}", f"t{n}", "c") for n, code in enumerate(edited)]
    own = [replace(s, author="copier") for s in corpus([77], [3, 4])]
    assert verdicts(whowrote.link(accounts + copies + own)) == {
        ("a1", "copier"): "shared-solutions"
    }


def test_too_few_accounts():
    with pytest.raises(InputError, match="5 or more accounts"):
        whowrote.link(corpus(3, 3))


def test_and_an_exact_clone(accounts):
    clone = [replace(sample, author="clone") for sample in corpus([7], 5)]
    assert verdicts(whowrote.link(accounts + clone)) == {("a7", "clone"): "shared-solutions"}
