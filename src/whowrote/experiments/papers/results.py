"""What `reproduce` answers."""

from dataclasses import dataclass, field

from whowrote.analyses.findings import Findings


@dataclass(frozen=True)
class CellResult:
    corpus: str
    method: str
    settings: str  # those that were changed
    size: int | None  # of the setting that the experiment varies
    authors: int
    train_files: int  # in one fold
    test_files: int
    fits: int  # folds times seeds times sets of filters
    seconds: int  # to learn and test one fold
    device: str
    accuracy: float
    paper: float | None  # only where the paper gives one for this language and number of authors


@dataclass(frozen=True)
class LayerResult:
    """How well five authors' files stand apart in the first two principal components."""

    corpus: str
    method: str
    layer: str  # `input` or `learned`
    variance: float  # the share of it that the two components explain
    silhouette: float  # from -1 to 1, of the files learned from
    held_out_silhouette: float


@dataclass(frozen=True)
class Point:
    method: str
    layer: str
    author: str
    held_out: bool
    x: float
    y: float


@dataclass(frozen=True)
class Estimate:
    """Fits that an earlier run finished, and those left with the time that they will take."""

    done: int
    left: int
    seconds: int


@dataclass(frozen=True)
class ReproductionSummary:
    experiment: str
    swept: str | None  # the setting that it varies
    estimate: Estimate
    notes: tuple[str, ...]
    table: str | None = None  # the paths of the files written
    plot: str | None = None


@dataclass(frozen=True)
class Reproduction(Findings[CellResult | LayerResult, ReproductionSummary]):
    points: tuple[Point, ...] = field(default=(), repr=False)  # of the experiment `pca`
