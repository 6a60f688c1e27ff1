"""What each experiment runs, as a sample and in full, and how it differs from the paper's."""

from dataclasses import dataclass
from typing import Literal

from whowrote.methods import DEFAULT_METHOD
from whowrote.methods.presets import EnsembleSettings

ExperimentName = Literal["authors", "embedding", "top-k", "pca", "github", "ai-soco"]

OVER_EMBEDDINGS = ("c-cnn", "s-cnn")
FILTER_SETS = ((3, 4, 5), (3, 5, 7), (3, 5, 7, 9))  # Table 4
MOST_AUTHORS = {"gcj-cpp": 204, "gcj-java": 1000, "gcj-python": 1500}  # as the corpora allow

_CODE_JAM = tuple(MOST_AUTHORS)
_COUNTS = (150, 250, 500, 1000, 1500)
_OTHER_FILES = (
    "The paper's own Code Jam files are not public. It had 9 for every author, and here many have "
    "fewer, which makes large numbers of authors harder."
)


@dataclass(frozen=True)
class Extent:
    corpora: tuple[str, ...]
    authors: tuple[int | None, ...]  # None: all


@dataclass(frozen=True)
class Design:
    methods: tuple[str, ...]
    sample: Extent
    full: Extent
    caveat: str
    swept: str | None = None  # a setting, and the values that it takes
    sizes: tuple[int, ...] = ()
    fixed: tuple[str, ...] = ()  # the options that it cannot follow
    fewest_authors: int = 2


DESIGNS = {
    "authors": Design(
        (*OVER_EMBEDDINGS, "s-cnn-tfidf", "2s-cnn", "3s-cnn", DEFAULT_METHOD),
        Extent(_CODE_JAM, (50, 150)),
        Extent(_CODE_JAM, _COUNTS),
        _OTHER_FILES,
    ),
    "embedding": Design(
        OVER_EMBEDDINGS,
        Extent(("gcj-java",), (50,)),
        Extent(_CODE_JAM, _COUNTS),
        _OTHER_FILES,
        swept="embedding",
        sizes=(32, 64, 128, 256),
    ),
    "top-k": Design(
        ("s-cnn-tfidf",),
        Extent(("gcj-java",), (150,)),
        Extent(("gcj-java",), (1000,)),
        "The paper's sweep was on 1,000 authors of C++, and gcj-cpp has only 204.",
        swept="top-k",
        sizes=(250, 1000, 2500, 5000, 10_000),
    ),
    "pca": Design(
        (*OVER_EMBEDDINGS, "s-cnn-tfidf"),
        Extent(("gcj-cpp",), (50,)),
        Extent(("gcj-cpp",), (150,)),
        "The paper's figure has no numbers. Files that were learned from stand apart by "
        "construction. The five that were held out are a fairer check, but a small one.",
        fixed=("folds", "seeds"),
        fewest_authors=5,
    ),
    "github": Design(
        ("3s-cnn", DEFAULT_METHOD),
        Extent(("github-c",), (None,)),
        Extent(("github-c",), (None,)),
        "The paper's figure is for 745 authors of C, and other files.",
        fixed=("languages", "authors"),
    ),
    "ai-soco": Design(
        (*EnsembleSettings.members, "kode-stylers", DEFAULT_METHOD),
        Extent(("ai-soco",), (50,)),
        Extent(("ai-soco",), (1000,)),
        "The paper's 82% is for all 1,000 authors on the test split. This is the dev split, and a "
        "run on fewer authors does not reproduce it. Times leave out what g++ had cached.",
        fixed=("languages", "folds"),
    ),
}
