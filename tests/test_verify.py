from dataclasses import replace

import pytest
from synthetic import corpus, program, write_folder

import whowrote
from whowrote import InputError, Sample
from whowrote.model import population as population_module

KNOWN = corpus([200], 2)
ASKED = [Sample(program(200, 9), id="own"), Sample(program(201, 0), id="other")]


@pytest.fixture(scope="module")
def population():
    return corpus(90, 4)


@pytest.fixture(scope="module")
def found(population):
    return whowrote.verify(ASKED, known=KNOWN, population=population)


def ratios(verification):
    return [result.log10_lr for result in verification.results]


def test_it_supports_the_author_and_not_a_stranger_on_the_same_task(found):
    assert [(r.questioned, r.verdict) for r in found.results] == [
        ("own", "same-author"),
        ("other", "different-authors"),
    ]
    assert found.results[0].reason.startswith("the style supports the same author by a ratio")
    [used] = found.summary.populations
    assert (used.authors, used.files, used.language) == (90, 360, "c")
    assert all(used.lowest_log10_lr <= ratio <= used.highest_log10_lr for ratio in ratios(found))


def test_a_small_population_bounds_the_ratio_below_a_verdict():
    found = whowrote.verify(ASKED, known=KNOWN, population=corpus(20, 2))
    assert found.summary.verdicts == {"not-enough-evidence": 2}
    assert 0 < ratios(found)[0] < 2
    assert "cannot support a ratio of 100" in found.summary.notes[-1]


def test_the_known_author_and_copies_leave_the_population(population, found):
    by_label = corpus([200], range(20, 24))
    by_copy = [replace(s, author="alias") for s in (KNOWN[0], *corpus([200], [30, 31]))]
    copy = Sample(ASKED[1].code + "\n// mine", "a5", "copy", "t50", "c")
    again = whowrote.verify(ASKED, known=KNOWN, population=[*by_label, *by_copy, copy, *population])
    assert again.summary.removed_authors == ("a200", "alias")
    assert again.results == found.results


def test_a_folder_of_known_files_names_its_author(population, tmp_path):
    write_folder(population, tmp_path)
    found = whowrote.verify(Sample(program(7, 9)), known=tmp_path / "a7", population=tmp_path)
    assert found.summary.removed_authors == ("a7",)
    assert found.summary.populations[0].source == str(tmp_path)
    assert found.results[0].verdict == "same-author"


def test_a_name_does_not_vouch(population, found):
    def signed(samples):
        return [replace(s, code="/* Ana Rivas, 40117, group B */\n" + s.code) for s in samples]

    again = whowrote.verify(signed(ASKED), known=signed(KNOWN), population=population)
    assert again.results[1].verdict == "different-authors"


def test_pairs_come_back_in_order_even_where_the_corpus_is_the_population(population, tmp_path):
    pairs = [(f"a{n}/t0.c", f"a{n + n % 2}/t1.c") for n in range(88, 0, -3)]
    rows = "".join(f"{questioned} ; {known}\r\n" for known, questioned in pairs)
    (tmp_path / "pairs.csv").write_text("My pairs\r\nQuestioned;KNOWN \r\n" + rows, "utf-8-sig")
    found = whowrote.verify(population, pairs=tmp_path / "pairs.csv", population=population)
    assert [(result.known, result.questioned) for result in found.results] == pairs
    assert [ratio > 0 for ratio in ratios(found)] == [k[:-5] == q[:-5] for k, q in pairs]
    assert all(used.authors < 90 for used in found.summary.populations)


def test_a_ratio_hardly_depends_on_what_else_is_asked(population, monkeypatch):
    asked = corpus([200, 201, 202], [9, 10])
    together = ratios(whowrote.verify(asked, known=KNOWN, population=population))
    monkeypatch.setattr(population_module, "_LOT", 2)
    apart = ratios(whowrote.verify(asked, known=KNOWN, population=population))
    assert apart == pytest.approx(together, abs=0.1)


@pytest.mark.parametrize(
    ("sample", "ratio", "words"),
    [
        (Sample(""), None, "too little code: 0"),
        (Sample("int x;"), 0, "too little code: 5"),
        (Sample(KNOWN[0].code.replace("\n", "\n\n")), 0, "copies of one file"),
        (Sample(KNOWN[0].code + "int z;"), 0, "copies of one file"),
        (Sample(program(200, 9), language="python"), 0, "none of the known work is in python"),
    ],
)
def test_where_style_can_say_nothing(population, sample, ratio, words):
    [result] = whowrote.verify(sample, known=KNOWN[0], population=population).results
    assert (result.verdict, result.log10_lr) == ("not-enough-evidence", ratio)
    assert words in result.reason


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"population": None}, "needs --population.*20 or more other authors"),
        ({"population": corpus(5, 4)}, "too small.*5 have two usable files"),
        ({"population": corpus(50, 1)}, "too small.*0 have two"),
        ({"population": [replace(s, language="java") for s in corpus(30, 2)]}, "in java, not c"),
        ({"known": None}, "either --known"),
        ({"known": corpus(2, 1)}, "one person's, but has a0, a1"),
        ({"known": None, "pairs": [("own", "missing")]}, "does not have: missing"),
        ({"known": None, "pairs": [("own",)]}, "pair 1 needs an id under both"),
        ({"known": None, "pairs": []}, "no pair"),
    ],
)
def test_it_explains_what_is_needed(population, options, message):
    with pytest.raises(InputError, match=message):
        whowrote.verify(ASKED, **{"known": KNOWN, "population": population} | options)
