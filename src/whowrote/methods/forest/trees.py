"""A random forest, grown by scikit-learn and kept as plain arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from whowrote.runtime.kernels import kernel


class Trees(NamedTuple):
    """The nodes of all trees. An inner node's left child is the next node."""

    roots: NDArray[np.int64]
    columns: NDArray[np.int32]  # the one that a node asks about; negative in a leaf
    thresholds: NDArray[np.float32]  # go left up to this count
    jumps: NDArray[np.int32]  # how much further on the right child is
    leaf_bounds: NDArray[np.int64]  # where each node's entries in the next two begin
    leaf_authors: NDArray[np.int32]
    leaf_shares: NDArray[np.float32]

    def votes(self, counts: csr_array, authors: int) -> NDArray[np.float32]:
        """For each text, the sum over the trees of each author's share of the leaf it reaches."""
        votes = np.zeros((counts.shape[0], authors), np.float32)
        row = np.zeros(counts.shape[1], np.float32)
        bounds, columns = counts.indptr.astype(np.int64), counts.indices.astype(np.int64)
        _vote(self, bounds, columns, counts.data, row, votes)
        return votes


def grow_tree(
    counts: csc_array, authors: NDArray[np.int64], drawn_from: NDArray[np.float64], seed: int
) -> Trees:
    """One tree, on a bootstrap sample that draws each file with the given probability.

    scikit-learn's own forest would keep a float for every author in every node of every tree:
    hundreds of megabytes a tree at 1,000 authors.
    """
    from sklearn.tree import DecisionTreeClassifier

    draws = np.random.default_rng(seed).multinomial(len(authors), drawn_from)
    grown = DecisionTreeClassifier(max_features="sqrt", random_state=seed)
    tree = grown.fit(counts, authors, sample_weight=draws).tree_  # numbered depth first
    leaves = np.flatnonzero(tree.feature < 0)
    shares = tree.value[:, 0]
    owners = [np.flatnonzero(shares[leaf]) for leaf in leaves]
    sizes = np.zeros(tree.node_count + 1, np.int64)
    sizes[leaves + 1] = list(map(len, owners))
    leaf_authors = np.concatenate(owners)
    return Trees(
        np.zeros(1, np.int64),
        tree.feature.astype(np.int32),
        tree.threshold.astype(np.float32),
        (tree.children_right - np.arange(tree.node_count)).astype(np.int32),
        np.cumsum(sizes),
        leaf_authors.astype(np.int32),
        shares[np.repeat(leaves, sizes[leaves + 1]), leaf_authors].astype(np.float32),
    )


def join(single: Sequence[Trees]) -> Trees:
    joined = Trees(*map(np.concatenate, zip(*single, strict=True)))
    sizes = np.concatenate([[0], *(np.diff(tree.leaf_bounds) for tree in single)])
    roots = np.cumsum([0, *(len(tree.columns) for tree in single[:-1])], dtype=np.int64)
    return joined._replace(roots=roots, leaf_bounds=np.cumsum(sizes, dtype=np.int64))


@kernel
def _vote(
    trees: Trees,
    bounds: NDArray[np.int64],
    columns: NDArray[np.int64],
    counts: NDArray[np.float32],
    row: NDArray[np.float32],
    votes: NDArray[np.float32],
) -> None:
    for text in range(len(votes)):
        for place in range(bounds[text], bounds[text + 1]):
            row[columns[place]] = counts[place]
        for node in trees.roots:
            while trees.columns[node] >= 0:
                node += (
                    1 if row[trees.columns[node]] <= trees.thresholds[node] else trees.jumps[node]
                )
            for entry in range(trees.leaf_bounds[node], trees.leaf_bounds[node + 1]):
                votes[text, trees.leaf_authors[entry]] += trees.leaf_shares[entry]
        for place in range(bounds[text], bounds[text + 1]):
            row[columns[place]] = 0
