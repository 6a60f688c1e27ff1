import numpy as np
import pytest
from synthetic import corpus

import whowrote
from whowrote.model.calibration import calibrate


def draw(count, sharpness, noise, seed):
    """Scores whose true probabilities are known, and authors drawn from those."""
    random = np.random.default_rng(seed)
    scores = random.normal(size=(count, 20)).astype(np.float32)
    shares = np.exp(sharpness * scores.astype(float))
    truth = (1 - noise) * shares / shares.sum(axis=1, keepdims=True) + noise / 20
    return scores, random.multinomial(1, truth).argmax(axis=1), truth


@pytest.mark.parametrize(("sharpness", "noise"), [(0.5, 0), (3, 0), (6, 0.1)])
def test_it_recovers_the_true_probabilities(sharpness, noise):
    fit = calibrate(*draw(3000, sharpness, noise, seed=0)[:2], 0)
    scores, _, truth = draw(500, sharpness, noise, seed=1)
    probabilities = fit.probabilities(scores)
    assert probabilities.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert abs(probabilities - truth).max(axis=1).mean() < 0.025


@pytest.mark.parametrize("checks", [0, 2, 4, 40])
def test_a_few_perfect_checks_give_no_certainty(checks):
    authors = np.arange(checks) % 10
    perfect = 100 * np.eye(10, dtype=np.float32)
    best = calibrate(perfect[authors], authors, 0).probabilities(perfect).max()
    assert 1 - 1 / (checks + 2) - 1e-6 <= best <= 1 - 0.9 / (checks + 2) + 1e-6


def test_random_labels_give_no_confidence():
    random = np.random.default_rng(0)
    samples = [whowrote.Sample(s.code, f"x{random.integers(5)}") for s in corpus(40, 5)]
    results = whowrote.attribute(samples, corpus(40, [9])).results
    assert max(result.candidates[0].probability for result in results) < 0.5
    assert not any(result.author for result in results)


def test_attempts_at_one_task_do_not_vouch_for_each_other():
    attempts = [
        whowrote.Sample(f"{sample.code}// attempt {n}", sample.author, task=sample.task)
        for sample in corpus(5, 1)
        for n in range(10)
    ]
    assert whowrote.learn(attempts).summary.calibration_files == 0


def test_drafts_do_not_vouch_for_each_other_where_no_task_is_given():
    drafts = [
        whowrote.Sample(f"{s.code}// draft {n}", s.author, f"{s.id} {n}")
        for s in corpus(4, 5)
        for n in range(3)
    ]
    splits = whowrote.evaluate(drafts).splits
    assert len(splits) == 5
    for fold in splits:
        train, test = ({name.split()[0] for name in side} for side in (fold.train, fold.test))
        assert (len(train), len(test), train & test) == (16, 4, set())


def test_a_long_template_does_not_make_drafts_of_different_programs():
    samples = [
        whowrote.Sample("".join(f"int {s.author}_{n};\n" for n in range(300)) + s.code, s.author)
        for s in corpus(4, 5)
    ]
    assert whowrote.learn(samples).summary.calibration_files >= 16  # less the stand-in strangers


def test_prolific_authors_cannot_calibrate_for_those_with_one_file():
    found = whowrote.attribute(corpus(2, 30) + corpus(range(2, 20), 1), corpus(20, [99]))
    assert not found.summary.calibrated
    assert "only one piece of work: 18 of 20" in found.summary.notes[0]
    assert max(result.candidates[0].probability for result in found.results) < 0.6


def test_checks_of_one_author_are_no_checks():
    assert whowrote.learn(corpus([0], 40) + corpus([1], 1)).summary.calibration_files == 0
