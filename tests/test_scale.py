"""What only large inputs get: leagues, and ranking by lots. Their thresholds are lowered."""

from dataclasses import replace

import numpy as np
import pytest
from forms import FORMS
from synthetic import STARTER, corpus

import whowrote
from whowrote import Sample
from whowrote.analyses import ranking
from whowrote.corpus import spool
from whowrote.features.ragged import Ragged
from whowrote.methods.ngram import leagues
from whowrote.methods.ngram.table import NOBODY, empty_table


@pytest.fixture
def small_leagues(monkeypatch):
    monkeypatch.setattr(leagues, "MOST_TOGETHER", 10)
    monkeypatch.setattr(leagues, "SIZE", 10)


def votes_of(table):
    """Column by author."""
    votes = np.zeros((len(table.bounds) - 1, NOBODY + 1), np.int16)
    columns = np.arange(len(votes)).repeat(np.diff(table.bounds))
    votes[columns, table.sparse[:, 0].astype(np.uint16)] = table.sparse[:, 1]
    votes[: len(table.dense), : table.dense.shape[1]] = table.dense
    return votes[:, : table.dense.shape[1]]


def test_a_league_sees_and_changes_its_own_votes_alone(small_leagues):
    random = np.random.default_rng(0)
    table = empty_table(4, np.full(6, 5), 25)
    table.dense[:], table.sparse[:, 1] = random.integers(1, 99, (4, 25)), random.integers(1, 99, 30)
    table.sparse[:28, 0] = np.concatenate([random.permutation(25)[:5] for _ in range(6)])[:28]
    rows = Ragged.of([np.array([author % 4], np.uint32) for author in range(25)])
    before, seen = votes_of(table), []
    for members, own in leagues.Leagues(table, rows, np.arange(25)).draw(random):
        assert np.array_equal(votes_of(own), before[:, members])
        assert len(members) <= 10
        own.dense[:], own.sparse[:, 1] = -own.dense, -own.sparse[:, 1]
        seen += members.tolist()
    assert sorted(seen) == list(range(25))
    assert np.array_equal(votes_of(table), -before)


def test_authors_are_learned_in_leagues_whatever_the_threads(small_leagues):
    unknown = corpus(40, [50])
    one, two = (whowrote.attribute(corpus(40, 5), unknown, threads=n) for n in (1, 2))
    assert one == two
    assert [r.candidates[0].author for r in one.results] == [s.author for s in unknown]


@pytest.fixture
def small_lots(monkeypatch):
    """Gives the sizes of the lots that are then ranked."""
    sizes, lots = [], ranking._lots
    monkeypatch.setattr(ranking, "_LOT", 3000)
    monkeypatch.setattr(spool, "_IN_MEMORY", 3000)
    monkeypatch.setattr(
        ranking, "_lots", lambda *a: (sizes.append(n) or (s, n) for s, n in lots(*a))
    )
    return sizes


@pytest.mark.parametrize("form", ["CSV", "Brightspace", "CSV of paths"])
def test_ranking_by_lots_changes_no_answer(tmp_path, request, known, unknown, form):
    odd = [known[0], unknown[0], Sample("", "a1", language="c"), Sample("x;", "a1", language="c")]
    samples = [replace(s, code=STARTER + s.code) for s in unknown]
    samples += (replace(s, id=f"odd{n}", task=f"odd{n}") for n, s in enumerate(odd))
    paths = FORMS[form](samples, tmp_path)
    whole = whowrote.attribute(known, paths, starter=Sample(STARTER))

    held = request.getfixturevalue("small_lots")
    streamed = whowrote.attribute(known, paths, starter=Sample(STARTER))
    assert (streamed.results, streamed.skipped) == (whole.results, whole.skipped)
    assert streamed.summary.notes == whole.summary.notes
    assert any("Identical to a known file" in note for note in streamed.summary.notes)
    assert streamed.summary.starter.share == pytest.approx(whole.summary.starter.share, abs=0.001)
    assert len(held) > 5
    assert max(held) < 4500


def test_neither_order_nor_a_report_nor_excluded_files_decide_the_starter(
    tmp_path, learning, small_lots
):
    plain = corpus(12, range(50, 56))
    started = [replace(s, code=STARTER + s.code) for s in corpus(12, range(60, 68))]

    def answers(samples, **options):
        found = whowrote.attribute(learning, samples, **options)
        return {r.id: r.candidates for r in found.results}, bool(found.summary.starter.share)

    first = answers(plain + started)
    assert first[1]
    assert answers(started + plain) == first == answers(plain + started, report=tmp_path / "r.html")
    assert answers(started + plain, exclude="t6?.c") == answers(plain)
