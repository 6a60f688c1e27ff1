"""The settings of every method: those that work here, and those that its paper states.

docs/settings.md says what each means. Nothing slow is imported here, so a
mistake in a setting is refused at once.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from whowrote.methods.settings import Changes, Count, Share, Within
from whowrote.runtime.errors import InputError

_NO_LIMIT = 10**7
_MOST_LAYERS = 6  # each doubles the depth of a stack

Width = Annotated[int, Within(1, 2048)]
Length = Annotated[int, Within(1, 100_000)]


@dataclass(frozen=True)
class NoSettings:
    pass


@dataclass(frozen=True)
class TrainingSettings:
    rate: Annotated[float, Within(1e-7, 1)] = 3e-3
    batch: Annotated[int, Within(2, 4096)] = 64
    epochs: Count = 40
    min_iterations: Count = 150  # a few files make an epoch of a single batch
    iterations: Count = 10_000
    stop_loss: Annotated[float, Within(0, 100)] = 0.01
    dropout: Share = 0.4
    l2: Annotated[float, Within(0, 100)] = 0.01
    input_dropout: Share = 0.0
    smoothing: Share = 0.1
    averaging: Share = 0.05


@dataclass(frozen=True)
class CnnSettings(TrainingSettings):
    tokens: Literal["layout", "code", "words"] = "layout"
    filters: tuple[Annotated[int, Within(1, 25)], ...] = (3, 4, 5)

    def __post_init__(self) -> None:
        if len(self.filters) > _MOST_LAYERS:
            raise InputError(f"The setting filters takes at most {_MOST_LAYERS} sizes.")


@dataclass(frozen=True)
class EmbeddingSettings(CnnSettings):
    embedding: Width = 256
    pooling: Literal["global", "local"] = "global"
    length: Length = 4096
    crop: Length = 256


@dataclass(frozen=True)
class TfidfSettings(CnnSettings):
    top_k: Annotated[int, Within(1, 20_000)] = 2500
    selection: Literal["specific", "information", "chi2", "anova"] = "specific"
    scaling: Literal["damped", "none"] = "damped"
    order: Literal["similarity", "score"] = "similarity"
    swapping: Share = 0.2


@dataclass(frozen=True)
class TransformerSettings(TrainingSettings):
    embedding: Width = 128
    heads: Width = 4
    hidden: Width = 64
    dense: Width = 256
    min_count: Count = 10
    length: Length = 3000
    crop: Length = 128

    def __post_init__(self) -> None:
        if self.embedding % self.heads:
            raise InputError("The setting embedding must be a multiple of the setting heads.")


@dataclass(frozen=True)
class ForestSettings:
    trees: Annotated[int, Within(1, 10_000)] = 100


@dataclass(frozen=True)
class NgramIdfSettings(ForestSettings):
    longest: Annotated[int, Within(1, 50)] = 10
    top_share: Annotated[float, Within(1e-6, 1)] = 0.05


@dataclass(frozen=True)
class IdentifiersSettings(ForestSettings):
    tokens: Literal["both", "identifiers", "others"] = "both"


@dataclass(frozen=True)
class WarningsSettings(ForestSettings):
    pass


@dataclass(frozen=True)
class EnsembleSettings:
    members: tuple[str, ...] = (
        *("transformer", "ngram-idf-forest", "warnings-forest", "identifiers-forest"),
    )


C_CNN = EmbeddingSettings()
S_CNN = EmbeddingSettings(rate=2e-3, dropout=0.2, epochs=80, crop=128, input_dropout=0.1)
TFIDF_CNN = TfidfSettings(rate=1e-3, epochs=50, input_dropout=0.2)
# At a rate of 0.003 it still learns 50 AI-SOCO authors, but 1,000 not at all.
TRANSFORMER = TransformerSettings(
    rate=1e-3, batch=32, epochs=20, iterations=1_000_000, l2=0, input_dropout=0.1
)


def limits_lifted_by(changes: Changes) -> Changes:
    """Who gives one length of training means that one, and not the defaults of the others."""
    if "epochs" in changes:
        return {"min-iterations": 1}
    return {"epochs": _NO_LIMIT} if "iterations" in changes else {}


def as_in_paper(settings: object) -> object:
    """All that the paper states. Where it is silent, the plainest choice."""
    if isinstance(settings, TrainingSettings):
        settings = replace(settings, input_dropout=0, smoothing=0, averaging=0)
    if isinstance(settings, CnnSettings):  # Abuhamad et al., sections 5.3 and 6
        settings = replace(
            settings, rate=1e-4, epochs=_NO_LIMIT, dropout=0.4, l2=0.01, tokens="code"
        )
    if isinstance(settings, EmbeddingSettings):
        return replace(settings, pooling="local", length=512)
    if isinstance(settings, TfidfSettings):
        return replace(settings, selection="information", order="score", scaling="none", swapping=0)
    if isinstance(settings, TransformerSettings):
        return replace(settings, crop=100_000)
    return settings
