"""How likely it is that none of a model's authors wrote a file.

The sign is the method's margin for the best author. It is measured on held-out files of known
authors, and on the files of authors who were kept out of the fit altogether.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whowrote.model.ratios import SOME_SUPPORT, Floats, Scale, Trials, fit_line

_STRETCH = 3  # margins count in proportion up to a third of the usual one, and then by their log
# With few trials the line falls back on a usual one. Chosen on groups of 2 to 800 authors of
# gcj-python, gcj-c and the AI-SOCO training set, as were the numbers after it.
_USUAL_SLOPE = 1.5
_EVEN_SIGN, _EVEN_SIGN_OF_FEW = 0.55, 0.85  # with few rivals, a stranger leads more often
_USUAL_LINE_WORTH = 20
_MARGIN_OF_ONE_FILE = 3.5  # the usual margin where no author has a second file to measure it with
_FURTHER_LEARNING = 1.1  # the final model knows more than the one checked, and leads by more


@dataclass(frozen=True)
class Strangers:
    scale: Scale
    usual_margin: float
    short_file: float  # characters; a third of the known files are shorter
    trials: int  # authors who stood in as strangers

    def log_ratios(self, margins: Floats, sizes: NDArray[np.int64]) -> Floats:
        """For a known author against a stranger."""
        ratios = self.scale.log_ratios(_signs(margins, self.usual_margin))
        # A scrap gives nobody a lead, whoever wrote it.
        return np.where(ratios < 0, ratios * np.minimum(sizes / self.short_file, 1) ** 2, ratios)


def fit_strangers(
    margins: Floats,
    authors: NDArray[np.int64],
    is_known: NDArray[np.bool_],
    sizes: NDArray[np.int64],
    known_authors: int,
) -> Strangers:
    """Of held-out files, whose author may have been known. `sizes` are those of all the files."""
    known, strangers = (
        Trials(margins[kind], len(np.unique(authors[kind]))) for kind in (is_known, ~is_known)
    )
    measured = float(np.median(known.scores)) * _FURTHER_LEARNING if known.worth else 0
    usual_margin = max(measured, _MARGIN_OF_ONE_FILE)
    even = _EVEN_SIGN + _EVEN_SIGN_OF_FEW / np.sqrt(known_authors)
    line, worth = _USUAL_SLOPE * np.array([-even, 1]), min(known.worth, strangers.worth)
    same, different = (
        Trials(_signs(trials.scores * _FURTHER_LEARNING, usual_margin), trials.worth)
        for trials in (known, strangers)
    )
    if worth:
        line = line + (fit_line(same, different) - line) * worth / (worth + _USUAL_LINE_WORTH)
    lowest, highest = np.log10(
        [1 / (known.worth + _USUAL_LINE_WORTH), strangers.worth + _USUAL_LINE_WORTH]
    )
    # Where known authors' own files often look like a stranger's, looking so says little.
    if misled := np.sum(line[0] + line[1] * same.scores <= -SOME_SUPPORT):
        lowest = max(lowest, np.log10(misled / len(same.scores)))
    scale = Scale(*map(float, (*line, lowest, highest)))
    return Strangers(
        scale, usual_margin, max(float(np.quantile(sizes, 1 / 3)), 1), round(strangers.worth)
    )


def _signs(margins: Floats, usual: float) -> Floats:
    signs: Floats = np.arcsinh(_STRETCH * margins / usual)
    return signs
