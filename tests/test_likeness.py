"""The compiled and closed-form parts of likeness, against plain twins."""

import numpy as np
import pytest
from scipy.sparse import csc_array
from synthetic import corpus

from whowrote.features.choices import FAMILIES, Choices
from whowrote.features.cosines import cosines, mixed_entries, unit_entries
from whowrote.features.ragged import Ragged
from whowrote.methods.likeness import profiles
from whowrote.methods.likeness.profiles import Labels, Profiles


def test_cosines():
    random = np.random.default_rng(0)
    table = (random.random((150, 400)) < random.random(400) ** 3) * random.random((150, 400))
    weights, extra, sparse = random.random(400).astype("f"), random.random(150), csc_array(table)
    postings = Ragged(sparse.indices.astype(np.uint32), sparse.indptr.astype(np.int64))
    expected = (table * weights) @ table.T + np.diag(extra)
    expected /= np.sqrt(np.outer(expected.diagonal(), expected.diagonal()))
    entries, _ = unit_entries(postings, weights, extra, sparse.data.astype("f"))
    assert cosines(postings, entries, 150) == pytest.approx(expected, abs=1e-5)

    mixes, wanted = random.random((3, 150)).astype("f"), np.indices((3, 400)).reshape(2, -1)
    found = mixed_entries(postings, entries, mixes, (wanted[0], wanted[1].astype(np.uint32)))
    rows = csc_array((entries, sparse.indices, sparse.indptr), table.shape)
    assert found == pytest.approx((mixes @ rows).ravel(), abs=1e-4)


def test_one_fit_gives_what_leaving_each_piece_and_its_kin_out_would():
    vectors = np.random.default_rng(0).random((12, 9))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    products, authors, kin = (
        vectors @ vectors.T,
        np.arange(12) // 4,
        np.array([0, 0, *range(2, 12)]),
    )
    anchors, labels = np.arange(12) != 5, Labels(authors, np.zeros(12, np.int64), kin)
    found, _ = Profiles(products.astype("f"), products.astype("f"), labels, ((), ()))._regressed(
        anchors
    )
    for piece in range(12):
        rest = kin != kin[piece]
        ridged = products[np.ix_(rest, rest)] + profiles._RIDGE * np.eye(rest.sum())
        weights = np.linalg.solve(ridged, products[rest, piece])
        expected = weights @ (np.eye(3)[authors] * anchors[:, None])[rest]
        expected /= np.sqrt(weights @ products[rest, piece])
        assert found[piece] == pytest.approx(expected, abs=1e-3)


def test_a_choice_counts_for_or_against_and_no_occasion_says_nothing():
    texts = ["if (a) b"] * 4 + ["if(a) b"] * 4 + ["a"]
    likeness = Choices(texts, np.array([0, 0, 1, 1, 2, 2, 3, 3, 4])).cosines("between")
    assert likeness[0, 2] > 0.5
    assert likeness[0, 4] < -0.5
    assert likeness[0, 8] == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("family", FAMILIES)
def test_choices_learn_nothing_from_the_texts_in_question(family):
    texts, authors = [sample.code for sample in corpus(9, 3)], np.arange(18) // 3
    alone, among = (Choices(some, authors).cosines(family) for some in (texts[:19], texts))
    assert among[:19, :19] == pytest.approx(alone, abs=1e-5)
