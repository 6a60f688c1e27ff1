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
    fit = calibrate(*draw(3000, sharpness, noise, seed=0)[:2])
    scores, _, truth = draw(500, sharpness, noise, seed=1)
    probabilities = fit.probabilities(scores)
    assert probabilities.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert abs(probabilities - truth).max(axis=1).mean() < 0.025


@pytest.mark.parametrize("checks", [0, 1, 4, 40])
def test_a_few_perfect_checks_give_no_certainty(checks):
    authors = np.arange(checks) % 10
    perfect = 100 * np.eye(10, dtype=np.float32)
    best = calibrate(perfect[authors], authors).probabilities(perfect).max()
    assert 1 - 1 / (checks + 2) - 1e-6 <= best <= 1 - 0.9 / (checks + 2) + 1e-6


def test_random_labels_give_no_confidence():
    random = np.random.default_rng(0)
    samples = [whowrote.Sample(s.code, f"x{random.integers(5)}") for s in corpus(40, 5)]
    results = whowrote.attribute(samples, corpus(40, [9])).results
    assert max(result.candidates[0].probability for result in results) < 0.5
    assert {result.verdict for result in results} == {"not-enough-evidence"}


def test_attempts_at_one_task_do_not_vouch_for_each_other():
    attempts = [
        whowrote.Sample(f"{sample.code}// attempt {n}", sample.author, task=sample.task)
        for sample in corpus(5, 1)
        for n in range(10)
    ]
    assert whowrote.learn(attempts).summary.calibration_files == 0
