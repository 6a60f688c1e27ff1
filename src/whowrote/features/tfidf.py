"""TF-IDF of the top-k unigrams, bigrams and trigrams (Abuhamad et al., sections 3.1.2 and 4.2)."""

import warnings
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import entr

from whowrote.features.lexicon import Lexicon
from whowrote.features.ragged import Ragged
from whowrote.features.views import windows

_SIZES = (1, 2, 3)

# Information divided by this power of an n-gram's own entropy favours the rarer ones. A maximum
# over common n-grams is nearly always on, so pooling would lose what they say.
_SPECIFICITY = 0.75


@dataclass(frozen=True)
class Tfidf:
    lexicon: Lexicon
    idf: NDArray[np.float32]

    @classmethod
    def select(
        cls, tokens: Ragged, authors: NDArray[np.int64], top_k: int, selection: str
    ) -> tuple[Self, NDArray[np.float32]]:
        """Keep the n-grams that, each by itself, say most about the author, the best first.

        Also gives in how many of each author's files each of them is.
        """
        ngrams = [windows(tokens, size) for size in _SIZES]
        lexicon = Lexicon.of_frequent(np.concatenate([stream.items for stream in ngrams]), 2)
        counts = lexicon.count(ngrams)
        if not len(lexicon):
            return cls(lexicon, np.empty(0, np.float32)), np.empty((0, 0), np.float32)
        distinct = _distinct_columns(counts)
        counts = counts[:, distinct]
        idf = (np.log(len(authors) / counts.count_nonzero(axis=0)) + 1).astype(np.float32)
        members = csr_array((np.ones(len(authors), np.float32), (authors, np.arange(len(authors)))))
        uses = members @ counts.sign()
        if selection in ("specific", "information"):
            power = _SPECIFICITY if selection == "specific" else 0
            scores = _information(uses, np.bincount(authors), power)
        else:
            scores = _test_statistic(csr_array(counts * idf), authors, selection)
        best = np.argsort(-scores, kind="stable")[:top_k]
        return cls(Lexicon(lexicon.hashes[distinct[best]]), idf[best]), uses[:, best].toarray()

    def vectors(self, tokens: Ragged) -> csr_array:
        vectors = self.lexicon.count(windows(tokens, size) for size in _SIZES)
        vectors.data *= self.idf[vectors.indices]
        return vectors


def _distinct_columns(counts: csr_array) -> NDArray[np.int64]:
    """Of n-grams that are in just the same files, as a template's are, one can stand for all."""
    marks = np.random.default_rng(0).integers(1, 2**62, counts.shape[0])  # sums tell sets apart
    return np.unique(marks @ counts.sign().astype(np.int64), return_index=True)[1]


def _information(uses: csr_array, files: NDArray[np.int64], power: float) -> NDArray[np.float64]:
    """The mutual information of a column's presence and the author, over its entropy ** power.

    scikit-learn works out one column at a time, and there are some hundred thousand.
    """
    entries = uses.tocoo()
    own = files[entries.row]
    within = np.bincount(entries.col, own * _entropy(entries.data / own), uses.shape[1])
    whole = _entropy(uses.sum(axis=0) / files.sum())
    return np.asarray((whole - within / files.sum()) / (whole + 1e-3) ** power)


def _entropy(shares: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(entr(shares) + entr(1 - shares))


def _test_statistic(
    vectors: csr_array, authors: NDArray[np.int64], selection: str
) -> NDArray[np.float64]:
    from sklearn.feature_selection import chi2, f_classif

    with warnings.catch_warnings(action="ignore"):  # of constant columns, which then come last
        scores, _ = (chi2 if selection == "chi2" else f_classif)(vectors, authors)
    return np.asarray(np.nan_to_num(scores))
