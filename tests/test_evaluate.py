import csv
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import f1_score
from synthetic import corpus

import whowrote
from whowrote import InputError, Sample
from whowrote.experiments.metrics import Predictions, Tally


def author(name):
    return name.split("/")[0]


def task(name):
    return name.split("/")[1].removesuffix(".c")


def test_stratified_folds_test_each_file_once_a_repeat():
    samples = corpus(5, 6)
    evaluation = whowrote.evaluate(samples, folds=3, repeats=2)
    assert [(r.repeat, r.fold, r.train_files, r.test_files) for r in evaluation.results] == [
        (repeat, fold, 20, 10) for repeat in (1, 2) for fold in "123"
    ]
    assert Counter(name for fold in evaluation.splits for name in fold.test) == {
        sample.id: 2 for sample in samples
    }
    assert all(set(Counter(map(author, fold.test)).values()) == {2} for fold in evaluation.splits)
    assert evaluation.splits[0].test != evaluation.splits[3].test
    assert evaluation.summary.accuracy == 1
    assert whowrote.evaluate(samples[::-1], folds=3, repeats=2, threads=1) == evaluation
    assert whowrote.evaluate(samples, folds=3, seed=1).splits[0].test == evaluation.splits[3].test


def test_labels_without_signal_score_at_chance():
    random = np.random.default_rng(0)
    samples = [Sample(s.code, f"x{random.integers(4)}") for s in corpus(30, 6)]
    summary = whowrote.evaluate(samples, folds=3).summary
    assert summary.accuracy == pytest.approx(0.25, abs=0.1)


@pytest.mark.parametrize("folds", [None, 2])
def test_a_task_is_never_on_both_sides(folds):
    splits = whowrote.evaluate(corpus(3, 4), split="task", folds=folds).splits
    assert len(splits) == (folds or 4)
    for fold in splits:
        assert not set(map(task, fold.train)) & set(map(task, fold.test))


@pytest.mark.parametrize(
    "times",
    [["8", "9", "10", "11"], ["2024-02-01", "2024/03/01", "2024-03-01 10:00Z", "2025-01-01"]],
)
def test_by_time_the_past_is_learned_and_the_future_tested(times):
    samples = [replace(s, time=times[int(s.task[1])]) for s in corpus(3, 4)]
    splits = whowrote.evaluate(samples, split="time", folds=3).splits
    assert [(max(map(task, fold.train)), set(map(task, fold.test))) for fold in splits] == [
        ("t0", {"t1"}),
        ("t1", {"t2"}),
        ("t2", {"t3"}),
    ]


def test_the_fold_column_is_followed():
    samples = [replace(s, fold="odd" if int(s.task[1]) % 2 else "even") for s in corpus(3, 4)]
    splits = whowrote.evaluate(samples, split="fold").splits
    assert {fold.fold: set(map(task, fold.test)) for fold in splits} == {
        "odd": {"t1", "t3"},
        "even": {"t0", "t2"},
    }


def test_n_authors_protocol():
    samples = corpus([0], 3) + corpus([1], 12) + corpus([2], 2) + corpus([3], 5)
    evaluation = whowrote.evaluate(samples, authors=3)
    assert len(evaluation.splits) == 9
    for fold in evaluation.splits:
        assert sorted(map(author, fold.test)) == ["a0", "a1", "a3"]
        assert Counter(map(author, fold.train)) == {"a0": 2, "a1": 8, "a3": 4}
    assert len({name for fold in evaluation.splits for name in fold.test}) == 17
    assert len(evaluation.skipped) == len(samples) - 17


@pytest.mark.parametrize("options", [{}, {"split": "task"}, {"split": "fold"}, {"authors": 4}])
def test_duplicates_never_straddle_a_split(options):
    originals = corpus(4, 5)
    copies = [
        replace(s, id=f"{s.id} copy", task=f"{s.task} again", code=s.code.replace("\n", " \n"))
        for s in originals
    ]
    samples = [replace(s, fold=str(n % 3)) for n, s in enumerate(originals + copies)]
    for fold in whowrote.evaluate(samples, **options).splits:
        train, test = ({name.split()[0] for name in side} for side in (fold.train, fold.test))
        assert not train & test


def test_a_given_test_set_is_scored_whole_and_strangers_are_listed(known):
    stranger, seen = corpus([99], [50])[0], replace(known[0], id="seen")
    evaluation = whowrote.evaluate(known, test=[*corpus(3, [50]), stranger, seen])
    assert (evaluation.results[0].train_files, evaluation.results[0].test_files) == (71, 4)
    assert [entry.id for entry in evaluation.skipped] == [known[0].id, stranger.id]
    assert [(r.author, r.tested, r.recall) for r in evaluation.summary.per_author] == [
        ("a0", 2, 1),
        ("a1", 1, 1),
        ("a2", 1, 1),
    ]


def test_the_exported_split_is_the_one_used(tmp_path):
    path = tmp_path / "split.csv"
    for _ in range(2):  # an earlier export may be replaced
        splits = whowrote.evaluate(corpus(3, 4), folds=2, export_split=path).splits
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert len(rows) == 24
    assert tuple(r["id"] for r in rows if (r["fold"], r["side"]) == ("2", "test")) == splits[1].test
    path.write_text("author,code\n")
    with pytest.raises(InputError, match="left alone"):
        whowrote.evaluate(corpus(3, 4), export_split=path)


@pytest.mark.parametrize(
    ("samples", "options", "message"),
    [
        (corpus(3, 1), {}, "No fold had"),
        (corpus(3, 3), {"test": corpus(3, 3)}, "No fold had"),
        (corpus(3, 3), {"split": "time"}, "needs the time of every file"),
        (corpus(3, 3), {"split": "random"}, "no split 'random'"),
        (corpus(3, 3), {"split": "task", "authors": 2}, "Give one of them"),
        (corpus(3, 3), {"authors": 5}, "Asked for 5 authors, but 3"),
        (corpus(3, 3), {"folds": 1}, "folds must be a whole number from 2 up"),
        (corpus(3, 3), {"files_per_author": 2}, "Give authors too"),
        (
            [replace(s, time=f"01/0{s.task[1]}/2024") for s in corpus(2, [1, 2])],
            {"split": "time"},
            "01/01/2024",
        ),
    ],
)
def test_what_cannot_be_evaluated_is_a_clear_error(samples, options, message):
    with pytest.raises(InputError, match=message):
        whowrote.evaluate(samples, **options)


def predictions(seed, authors=40, files=10):
    """Authors differ in how often they are recognised; on average it is 70%."""
    random = np.random.default_rng(seed)
    truths = np.arange(authors * files) // files
    right = random.random(len(truths)) < random.beta(1.4, 0.6, authors)[truths]
    guesses = np.where(right, truths, (truths + random.integers(1, authors, len(truths))) % authors)
    return Predictions(np.arange(len(truths)), truths, guesses, right, random.random(len(truths)))


def test_metrics_match_their_definitions():
    _, truths, guesses, right, confidences = made = predictions(0)
    bins = (confidences * 10).astype(int)
    error = sum(
        (bins == b).mean() * abs(confidences[bins == b].mean() - right[bins == b].mean())
        for b in range(10)
    )
    expected = right.mean(), right.mean(), f1_score(truths, guesses, average="macro"), error
    assert Tally(made).metrics() == pytest.approx(expected)


def test_intervals_cover_the_truth_as_often_as_they_claim():
    intervals = [Tally(predictions(seed)).intervals(0)["accuracy"] for seed in range(300)]
    assert 0.91 < np.mean([one.low < 0.7 < one.high for one in intervals]) < 0.98


def test_a_perfect_score_on_few_files_has_a_wide_interval_however_often_repeated():
    files = np.tile(np.arange(10), 50)
    tally = Tally(Predictions(files, files, files, files >= 0, np.ones(500)))
    assert tally.intervals(0)["accuracy"].low == pytest.approx(0.722, abs=0.001)


@pytest.mark.parametrize("split", ["stratified", "task"])
def test_a_header_that_everyone_hands_in_changes_nothing(split):
    samples = corpus(4, 4)
    headers = [replace(sample, id=f"{sample.id}.h", code="#pragma once") for sample in samples]
    evaluation = whowrote.evaluate(samples + headers, split=split)
    assert evaluation.results == whowrote.evaluate(samples, split=split).results
    assert len(evaluation.skipped) == 16


def test_ids_of_the_two_sides_stay_apart():
    train, test = ([Sample(s.code, s.author) for s in corpus(2, tasks)] for tasks in (2, [5]))
    [fold] = whowrote.evaluate(train, test=test).splits
    assert fold.test == ("test/row 1", "test/row 2")


def test_calibration_error_on_few_files_has_a_wide_interval():
    interval = whowrote.evaluate(corpus(3, 4)).summary.intervals["calibration_error"]
    assert interval.high - interval.low > 0.1
