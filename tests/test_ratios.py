import numpy as np
import pytest

from whowrote.model.false_flags import honest_rates
from whowrote.model.ratios import Trials, fit_scale


def normal_trials(size, distance, seed=0):
    random = np.random.default_rng(seed)
    return (Trials(random.normal(mean, 1, size), size) for mean in (distance, 0))


def test_the_ratio_of_two_normals_is_recovered():
    scores = np.array([0.0, 1.0, 2.5])
    exact = (2 * scores - 2) / np.log(10)
    assert fit_scale(*normal_trials(50_000, 2)).log_ratios(scores) == pytest.approx(exact, abs=0.05)


@pytest.mark.parametrize("size", [5, 50, 500])
def test_perfect_trials_support_no_more_than_their_number(size):
    scale = fit_scale(*normal_trials(size, 30))
    for bound in scale.log_ratios(np.array([1e6, -1e6])) * [1, -1]:
        assert np.log10(size / 3) < bound <= np.log10(size + 1) + 1e-9


@pytest.mark.parametrize("distance", [0, -3])
def test_useless_scores_support_nothing(distance):
    scale = fit_scale(*normal_trials(2000, distance))
    assert scale.log_ratios(np.array([-9.0, 9.0])) == pytest.approx(0, abs=0.2)


@pytest.mark.parametrize("planted", [0, 0.03, 0.15])
def test_the_honest_rate_holds_whatever_share_is_planted(planted):
    random = np.random.default_rng(1)
    likeness = 1.1 - random.exponential(0.2, 20_000)
    honest, impostors = random.normal(likeness[likeness > 0.1], 0.1), random.normal(0, 0.1, 20_000)
    scores = np.append(honest, impostors[: int(planted * len(honest))])
    rates = np.array([0.005, 0.02])
    found = honest_rates(np.quantile(honest, rates), scores, impostors)
    assert found == pytest.approx(rates, rel=0.4)
