import numpy as np
import pytest
from scipy.sparse import csc_array, csr_array
from sklearn.tree import DecisionTreeClassifier

import whowrote
from whowrote import Sample
from whowrote.methods.ensemble import choose_weights
from whowrote.methods.forest.trees import grow_tree, join


def test_plain_arrays_vote_as_scikit_learns_trees_do():
    random = np.random.default_rng(0)
    counts, tested = random.poisson(0.4, (2, 200, 6)).astype(np.float32)  # many leaves are mixed
    authors, evenly = np.arange(200) % 7, np.full(200, 1 / 200)
    trees = join([grow_tree(csc_array(counts), authors, evenly, seed) for seed in range(5)])
    expected = sum(
        DecisionTreeClassifier(max_features="sqrt", random_state=seed)
        .fit(csc_array(counts), authors, np.random.default_rng(seed).multinomial(200, evenly))
        .predict_proba(tested)
        for seed in range(5)
    )
    assert trees.votes(csr_array(tested), 7) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("tokens", "author"), [("identifiers", "one"), ("others", "two")])
def test_identifiers_and_other_tokens_can_be_counted_apart(tokens, author):
    known = [Sample(f"alpha++; {n}", "one") for n in range(9)]
    known += [Sample(f"beta--; {n}", "two") for n in range(9)]
    learning = whowrote.learn(known, method="identifiers-forest", settings={"tokens": tokens})
    [result] = whowrote.attribute(learning, Sample("alpha--;")).results
    assert result.candidates[0].author == author


def test_weight_goes_to_members_that_are_right_and_not_to_bold_ones():
    random = np.random.default_rng(0)
    authors = random.integers(0, 10, 400)

    def member(accuracy, confidence):
        guesses = np.where(random.random(400) < accuracy, authors, random.integers(0, 10, 400))
        return np.eye(10)[guesses] * confidence + (1 - confidence) / 10

    outputs = np.array([member(0.9, 0.5), member(0, 0.99), member(0.9, 0.5)], np.float32)
    weights = choose_weights(outputs, authors)
    assert weights.sum() == pytest.approx(1)
    assert weights[1] < 0.05 < 0.35 < weights[[0, 2]].min()
    assert choose_weights(outputs[:, :0], authors[:0]) == pytest.approx([1 / 3] * 3)
