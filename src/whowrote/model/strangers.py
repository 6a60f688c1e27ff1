"""How likely it is that none of a model's authors wrote a file.

The sign is how far the best author leads the next few. It is measured on held-out files of known
authors, and on the files of authors who were kept out of the fit altogether.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whowrote.methods.protocol import Scores
from whowrote.model.ratios import Floats, Scale, Trials, fit_line

_RIVALS = 3
_SLACK = 0.15  # of the usual lead; below it, leads are all noise
# With few trials the line falls back on this one. Chosen on groups of 2 to 800 authors of
# gcj-python, gcj-c and the AI-SOCO training set, as were the two after it.
_USUAL_LINE = np.array([1.1, 2.1])
_USUAL_LINE_WORTH = 20
_LEAD_OF_ONE_FILE = 3.5  # the usual lead where no author has a second file to measure it with
_FURTHER_LEARNING = 1.1  # the final model knows more than the one checked, and leads by more


@dataclass(frozen=True)
class Strangers:
    scale: Scale
    usual_lead: float
    short_file: float  # characters; a tenth of the known files are shorter
    trials: int  # authors who stood in as strangers

    def log_ratios(self, scores: Scores, sizes: NDArray[np.int64]) -> Floats:
        """For a known author against a stranger."""
        ratios = self.scale.log_ratios(_signs(_leads(scores), self.usual_lead))
        # A scrap gives nobody a lead, whoever wrote it.
        return np.where(ratios < 0, ratios * np.minimum(sizes / self.short_file, 1) ** 2, ratios)


def fit_strangers(
    scores: Scores,
    authors: NDArray[np.int64],
    is_known: NDArray[np.bool_],
    sizes: NDArray[np.int64],
) -> Strangers:
    """Of held-out files, whose author may have been known. `sizes` are those of all the files."""
    leads = _leads(scores)
    known, strangers = (
        Trials(leads[kind], len(np.unique(authors[kind]))) for kind in (is_known, ~is_known)
    )
    measured = float(np.median(known.scores)) * _FURTHER_LEARNING if known.worth else 0
    usual_lead = max(measured, 1.0) if measured else _LEAD_OF_ONE_FILE
    line, worth = _USUAL_LINE, min(known.worth, strangers.worth)
    if worth:
        same, different = (
            Trials(_signs(trials.scores * _FURTHER_LEARNING, usual_lead), trials.worth)
            for trials in (known, strangers)
        )
        line = line + (fit_line(same, different) - line) * worth / (worth + _USUAL_LINE_WORTH)
    bounds = (float(np.log10(trials.worth + _USUAL_LINE_WORTH)) for trials in (known, strangers))
    scale = Scale(float(line[0]), float(line[1]), -next(bounds), next(bounds))
    return Strangers(scale, usual_lead, float(np.quantile(sizes, 0.1)), round(strangers.worth))


def _leads(scores: Scores) -> Scores:
    count = min(_RIVALS + 1, scores.shape[1])
    best = np.sort(np.partition(scores, -count, axis=1)[:, -count:], axis=1)
    ahead: Scores = best[:, -1] - best[:, :-1].mean(axis=1)
    return ahead


def _signs(leads: Floats, usual_lead: float) -> Floats:
    signs: Floats = np.log(leads / usual_lead + _SLACK)
    return signs
