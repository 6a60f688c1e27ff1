import re
from dataclasses import FrozenInstanceError, replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from synthetic import corpus, program

import whowrote
from whowrote import InputError, Sample


def test_it_names_the_authors_of_new_tasks_and_prints_nothing(known, unknown, capfd):
    found = whowrote.attribute(known, unknown)
    assert [(r.id, r.verdict, r.author) for r in found.results] == [
        (sample.id, "attributed", sample.author) for sample in unknown
    ]
    assert found.summary.calibrated
    assert capfd.readouterr() == ("", "")
    with pytest.raises(FrozenInstanceError):
        found.results[0].author = "a1"


def test_candidates_are_best_first_and_all_sum_to_one(learning, unknown):
    short = whowrote.attribute(learning, unknown, top=1).results
    for one, result in zip(
        short, whowrote.attribute(learning, unknown, top=99).results, strict=True
    ):
        probabilities = [candidate.probability for candidate in result.candidates]
        assert probabilities == sorted(probabilities, reverse=True)
        assert len(probabilities) == 12
        assert sum(probabilities) + result.none_probability == pytest.approx(1, abs=1e-5)
        assert one.candidates == result.candidates[:1]


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_threads_and_order_change_nothing(known, unknown, learning, threads):
    shuffled = Random(threads).sample(known, len(known))
    found = whowrote.attribute(shuffled, unknown[::-1], threads=threads)
    assert found.results[::-1] == whowrote.attribute(learning, unknown).results


def test_a_files_answer_does_not_depend_on_the_other_files(learning):
    many = corpus(12, range(20, 110))  # several batches
    results = whowrote.attribute(learning, many).results
    for index in (0, 499, 500, 1079):
        assert whowrote.attribute(learning, many[index]).results == (results[index],)


def test_labels_of_unknown_files_are_ignored(learning, unknown):
    relabelled = [replace(sample, author="a0", task="t0") for sample in unknown]
    assert whowrote.attribute(learning, relabelled) == whowrote.attribute(learning, unknown)


def test_two_authors_with_one_file_each_get_a_cautious_answer():
    found = whowrote.attribute(corpus(2, 1), corpus(2, [7]))
    assert [result.candidates[0].author for result in found.results] == ["a0", "a1"]
    assert max(result.candidates[0].probability for result in found.results) <= 0.75
    assert not found.summary.calibrated
    assert "Too few known files to calibrate" in found.summary.notes[0]


def test_prolific_authors_do_not_swallow_the_others():
    known = corpus(3, 150) + corpus(range(3, 13), 2)
    unknown = corpus(13, range(200, 205))
    results = whowrote.attribute(known, unknown).results
    assert [result.candidates[0].author for result in results] == [s.author for s in unknown]


@pytest.mark.parametrize(
    ("code", "found"), [("", 0), (" \n\t\n", 0), ("x = 1", 3), ("a " * 49, 49)]
)
def test_too_little_code_says_what_was_found_and_needed(learning, code, found):
    [result] = whowrote.attribute(learning, Sample(code)).results
    assert (result.verdict, result.author) == ("not-enough-evidence", None)
    assert result.reason == f"too little code: {found} characters, and 50 are needed"
    assert len(result.candidates) == (5 if found else 0)


def test_code_in_a_language_never_learned_is_not_attributed(learning):
    samples = [Sample(program(1, 9), language=name) for name in ("Python 3", "C++17", None)]
    assert [r.author for r in whowrote.attribute(learning, samples).results] == [None, "a1", "a1"]


def test_text_like_nothing_known_is_not_attributed(learning):
    prose = Sample("It was late in the autumn when the ferry stopped running to the island. " * 5)
    assert whowrote.attribute(learning, prose).results[0].verdict == "none-of-these"


@given(st.lists(st.text(max_size=80), min_size=2, max_size=5), st.text())
def test_any_text_gives_probabilities_or_a_clear_error(texts, questioned):
    known = [Sample(text, f"a{number % 3}") for number, text in enumerate(texts)]
    try:
        [result] = whowrote.attribute(known, Sample(questioned)).results
    except InputError as error:
        assert "two or more authors" in str(error)
    else:
        total = result.none_probability + sum(one.probability for one in result.candidates)
        assert not result.candidates or total == pytest.approx(1, abs=1e-5)


def test_a_file_under_two_authors_teaches_neither(known, unknown, learning):
    shared = [
        Sample(program(40, 40), author, f"{author}/shared.c") for author in ("a0", "a1", "new")
    ]
    found = whowrote.attribute([*known, *shared], unknown)
    assert found.results == whowrote.attribute(learning, unknown).results
    assert [entry.id for entry in found.skipped] == [sample.id for sample in shared]
    assert "No usable code for these authors, so they cannot be named: new." in found.summary.notes


def test_copies_and_empty_files_are_learned_past(known, learning):
    extra = [replace(known[0], id="z-copy"), Sample("\n", "a0", "z-empty")]
    again = whowrote.learn([*known, *extra])
    assert again.results == learning.results
    assert [entry.id for entry in again.skipped] == ["z-copy", "z-empty"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"top": 0}, "top must be a whole number from 1 up"),
        ({"top": "3"}, "top must be a whole number"),
        ({"seed": None}, "seed must be a whole number"),
        ({"threads": 0}, "threads must be a whole number from 1 up"),
        ({"stranger_prior": 1}, "stranger-prior must be at least 0 and below 1"),
        ({"seed": -1}, "seed must be a whole number from 0 up"),
        ({"method": "cnn"}, "Choose from: ngram"),
    ],
)
def test_bad_options(known, options, message):
    with pytest.raises(InputError, match=message):
        whowrote.attribute(known, known, **options)


def test_progress_runs_each_stage_to_its_end(known, unknown):
    last = {}
    whowrote.attribute(known, unknown, progress=lambda stage, *steps: last.update({stage: steps}))
    assert list(last) == ["Learning", "Calibrating", "Attributing"]
    assert all(done == total for done, total in last.values())


def test_a_lookalike_with_many_files_does_not_swallow_an_author_with_one():
    def with_one_more_habit(rival, task):
        return Sample(program(rival, task).replace("void", "static void"), "new")

    right = 0
    for rival in range(10):
        known = [*corpus([rival], 20), with_one_more_habit(rival, 99)]
        found = whowrote.attribute(known, [with_one_more_habit(rival, t) for t in range(30, 40)])
        right += sum(result.candidates[0].author == "new" for result in found.results)
    assert right >= 95  # 82 without the head start


def test_an_unknown_file_that_is_a_known_one_is_pointed_out(known):
    notes = whowrote.attribute(known, replace(known[0], id="q")).summary.notes
    assert "Identical to a known file, so the verdict only repeats its label: q." in notes


def test_strangers_are_none_of_these_unless_the_world_is_closed(learning):
    strangers = corpus(range(100, 140), [50])
    verdicts = whowrote.attribute(learning, strangers).summary.verdicts
    assert verdicts.get("attributed", 0) <= 2
    assert verdicts["none-of-these"] >= 30
    closed = whowrote.attribute(learning, strangers, stranger_prior=0)
    assert {result.none_probability for result in closed.results} == {0}
    assert "none-of-these" not in closed.summary.verdicts


def test_the_prior_scales_the_odds_of_a_stranger(learning, unknown):
    found = (whowrote.attribute(learning, unknown[0], stranger_prior=p) for p in (0.5, 0.8))
    even, high = (one.results[0].none_probability for one in found)
    assert high / (1 - high) == pytest.approx(4 * even / (1 - even), rel=1e-3)


def test_a_large_corpus_learns_its_stand_in_strangers_too():
    learned = whowrote.learn(corpus(100, 50))
    assert learned.model.strangers.trials == 13
    results = whowrote.attribute(learned, corpus(100, [99]), stranger_prior=0).results
    assert [result.author for result in results] == [f"a{n}" for n in range(100)]


def test_a_formatter_does_not_hide_an_author(learning, unknown):
    formatted = [Sample(" ".join(re.findall(r"\w+|\S", sample.code))) for sample in unknown]
    results = whowrote.attribute(learning, formatted).results
    right = [r.candidates[0].author == s.author for r, s in zip(results, unknown, strict=True)]
    assert sum(right) >= 22
