"""The default method's kernels against NumPy twins, and the promises of its training."""

from itertools import pairwise

import numpy as np
import pytest
from synthetic import corpus

from whowrote.features.documents import pack
from whowrote.features.ragged import Ragged
from whowrote.languages.alphabet import GAP
from whowrote.methods.ngram.combining import combine
from whowrote.methods.ngram.descent import FULL_STEP, Descent, score_scale
from whowrote.methods.ngram.method import NgramMethod
from whowrote.methods.ngram.table import NOBODY, credit_users, empty_table, shift_votes, sum_votes
from whowrote.methods.ngram.usage import count_usage, weigh
from whowrote.methods.protocol import Lesson
from whowrote.methods.recipe import choose_method
from whowrote.runtime.workers import Workers

AUTHORS, DENSE, COLUMNS, FILES = 7, 9, 30, 21


def nonzero_by_row(matrix):
    bounds = np.cumsum([0, *(matrix != 0).sum(axis=1)])
    return Ragged(np.nonzero(matrix)[1].astype(np.uint32), bounds)


def as_matrix(table):
    votes = np.zeros((COLUMNS, AUTHORS))
    votes[:DENSE] = table.dense
    for column, (start, stop) in enumerate(pairwise(table.bounds)):
        for author, vote in table.sparse[start:stop]:
            votes[column, author] = vote
    return votes


class World:
    """Random files, three to an author, with a table of credits alone."""

    def __init__(self, seed):
        self.random = np.random.default_rng(seed)
        self.has = self.random.random((FILES, COLUMNS)) < 0.3
        self.authors = np.arange(FILES) // 3
        self.counts = self.has.reshape(AUTHORS, 3, COLUMNS).sum(axis=1).T
        self.held_out = np.arange(FILES) % 3 == 0
        self.usage = count_usage(nonzero_by_row(self.has.T), self.authors, self.held_out)
        self.table = empty_table(DENSE, (self.counts[DENSE:] > 0).sum(axis=1), AUTHORS)
        self.credits, self.shares = self.random.random(AUTHORS) * 99, self.random.random(COLUMNS)
        usage = np.arange(COLUMNS), *self.usage.authors, self.usage.files
        credit_users(self.table, *usage, self.credits, self.shares)
        self.may_vote = (self.counts > 0) | (np.arange(COLUMNS) < DENSE)[:, None]
        self.weights = self.random.random(COLUMNS).astype(np.float32) / 5


@pytest.fixture(params=range(5))
def world(request):
    return World(request.param)


def test_usage_counts_each_authors_files(world):
    kept_in = (world.has & ~world.held_out[:, None]).reshape(AUTHORS, 3, COLUMNS).sum(axis=1).T
    assert world.usage.authors.items.tolist() == np.nonzero(world.counts)[1].tolist()
    assert world.usage.files.tolist() == world.counts[world.counts > 0].tolist()
    assert world.usage.files_kept_in.tolist() == kept_in[world.counts > 0].tolist()


def test_a_file_counts_once_whichever_of_its_parts_have_a_column(world):
    where = np.random.default_rng(0).integers(1, 4, world.has.shape)  # the first, the second, both
    halves = np.stack([world.has & (where & bit > 0) for bit in (1, 2)], axis=1)
    postings = nonzero_by_row(halves.reshape(-1, COLUMNS).T)
    usage = count_usage(postings, world.authors, world.held_out, 2)
    np.testing.assert_equal(usage, world.usage)


def test_cutting_documents_loses_and_moves_nothing():
    code, bounds = pack(["abcde", "", "x", "fg"]).cut(2)
    parts = [bytes(part) for part in np.split(code, bounds[1:-1])]
    assert parts == [b"ab", b"cde", b"", b"", b"", b"x", b"f", b"g"]


def test_weight_is_squared_rarity_times_stability(world):
    counts = world.counts
    rarity = 1 + 6 * np.log(8 / ((counts > 0).sum(axis=1) + 1)) / np.log(4)
    stability = ((counts * (counts - 1) / 2).sum(axis=1) + 0.2) / (counts.sum(axis=1) + 1.8)
    weights = weigh(world.usage.authors, world.usage.files, np.full(AUTHORS, 3)).weights
    assert weights == pytest.approx(rarity**2 * stability * counts.any(axis=1), rel=1e-5)


def test_credit_goes_to_users(world):
    expected = np.round(np.outer(world.shares, world.credits)) * (world.counts > 0)
    assert np.array_equal(as_matrix(world.table), expected)


def test_summing_is_a_matrix_product(world):
    sums = np.ones(NOBODY + 1, np.float32)
    for row in [*world.has, np.ones(COLUMNS, bool), np.zeros(COLUMNS, bool)]:
        sum_votes(world.table, np.flatnonzero(row).astype(np.uint32), world.weights, sums)
        expected = (row * world.weights) @ as_matrix(world.table)
        assert sums[:AUTHORS] == pytest.approx(expected, rel=1e-5)


def test_votes_saturate_instead_of_wrapping(world):
    shifts = np.zeros(NOBODY + 1, np.int32)
    shifts[:2] = 40_000, -40_000
    expected = (as_matrix(world.table) + shifts[:AUTHORS] * world.may_vote).clip(-32767, 32767)
    shift_votes(world.table, *(np.arange(n, dtype=np.uint32) for n in (COLUMNS, 2)), shifts)
    assert np.array_equal(as_matrix(world.table), expected)


def test_an_update_is_a_gradient_step(world):
    vectors, margins = world.has * world.weights, np.full(FILES, 5.0)
    masses = vectors.sum(axis=1, dtype=float)
    descent = Descent(world.table, nonzero_by_row(world.has), world.authors, seed=0)
    for file in range(FILES):
        before, is_own = as_matrix(world.table), np.arange(AUTHORS) == world.authors[file]
        scores = vectors[file] @ before * score_scale(masses)[file] - 5 * is_own
        errors = is_own - np.exp(scores) / np.exp(scores).sum()
        step = FULL_STEP / np.sqrt(masses[file] + 0.01)
        descent.run(1, np.arange(FILES) == file, world.weights, masses, margins)
        expected = before + np.outer(world.has[file], errors * step) * world.may_vote
        assert as_matrix(world.table) == pytest.approx(expected, abs=0.02 * step + 1)


def fit(samples, held_out):
    authors = np.array([int(sample.author[1:]) for sample in samples])
    lesson = Lesson([sample.code for sample in samples], authors, np.array(held_out), seed=0)
    return NgramMethod.fit(lesson, choose_method("ngram"), Workers())


def test_held_out_scores_owe_nothing_to_the_held_out_labels():
    kept, held = corpus(30, 3), corpus(30, [9])

    def scores_with(shift):
        samples = [s for a in range(30) for s in (*kept[3 * a : 3 * a + 3], held[(a + shift) % 30])]
        lesson = Lesson(
            [s.code for s in samples], np.arange(120) // 4, np.arange(120) % 4 == 3, seed=0
        )
        return np.roll(NgramMethod.fit(lesson, choose_method("ngram"), Workers())[1], shift, axis=0)

    assert scores_with(0).argmax(axis=1).tolist() == list(range(30))
    assert scores_with(7) == pytest.approx(scores_with(0), abs=0.02)


def test_held_out_files_are_learned_in_the_end():
    samples = corpus(4, 4)
    held_out = [sample.task == "t3" for sample in samples]
    method, before = fit(samples, held_out)
    after = method.score([sample.code for sample in samples if sample.task == "t3"], Workers())
    assert (after.diagonal() > before.diagonal()).all()


def test_learning_from_halves_keeps_the_answers_and_their_scale(monkeypatch):
    samples, asked = corpus(8, 12), [sample.code for sample in corpus(8, [20])]
    held_out = [sample.task == "t3" for sample in samples]
    whole = fit(samples, held_out)[0].score(asked, Workers())
    monkeypatch.setattr("whowrote.methods.ngram.method.SMALL_CORPUS", 0)
    method, checks = fit(samples, held_out)
    halves = method.score(asked, Workers())
    assert halves.argmax(axis=1).tolist() == checks.argmax(axis=1).tolist() == list(range(8))
    assert not np.allclose(halves, whole)
    assert halves.trace() == pytest.approx(whole.trace(), rel=0.3)


def test_masked_code_does_not_count_however_long():
    method, _ = fit(corpus(4, 3), [False] * 12)
    first, second = (sample.code for sample in corpus([1], [8, 9]))
    scores = method.score([first + GAP + second, first + GAP * 500 + second], Workers())
    assert scores[0].argmax() == 1
    assert np.array_equal(scores[0], scores[1])


def test_the_fallback_overrules_only_for_tidy_code_of_some_length():
    tidy = "if (a == b) {\n  f(a, b);\n}\n"
    texts = [tidy * 40, tidy * 8, tidy.replace(" ", "") * 60]
    usual, fallback = (np.tile(np.float32(row), (3, 1)) for row in ([10, 0], [0, 20]))
    scores, _ = combine(texts, [usual, fallback], True, np.zeros(2, np.float32))
    assert scores.argmax(axis=1).tolist() == [1, 0, 0]
