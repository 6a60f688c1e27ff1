"""Ways to score texts against authors. Knows nothing of paths or verdicts."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from whowrote.methods import presets
from whowrote.runtime.errors import InputError
from whowrote.runtime.extras import require_extra

if TYPE_CHECKING:
    from whowrote.methods.protocol import Method

DEFAULT_METHOD = "ngram"

# A class is imported only when asked for: it may stand on a slow or optional library.
_METHODS: dict[str, tuple[str, object]] = {
    "ngram": ("ngram.method:NgramMethod", presets.NoSettings()),
    "c-cnn": ("cnn.methods:ConcatenatedCnn", presets.C_CNN),
    "s-cnn": ("cnn.methods:StackedCnn", presets.S_CNN),
    "s-cnn-tfidf": ("cnn.methods:OneStackCnn", presets.TFIDF_CNN),
    "2s-cnn": ("cnn.methods:TwoStackCnn", presets.TFIDF_CNN),
    "3s-cnn": ("cnn.methods:ThreeStackCnn", presets.TFIDF_CNN),
    "transformer": ("transformer:TransformerMethod", presets.TRANSFORMER),
    "ngram-idf-forest": ("forest.methods:NgramIdfForest", presets.NgramIdfSettings()),
    "warnings-forest": ("forest.methods:WarningsForest", presets.WarningsSettings()),
    "identifiers-forest": ("forest.methods:IdentifiersForest", presets.IdentifiersSettings()),
    "kode-stylers": ("ensemble:Ensemble", presets.EnsembleSettings()),
}
METHOD_NAMES = tuple(_METHODS)


def default_settings(name: str) -> Any:
    return _entry(name)[1]


def find_method(name: str) -> "type[Method]":
    return cast("type[Method]", resolve_name(f"whowrote.methods.{_entry(name)[0]}"))


def _entry(name: str) -> tuple[str, object]:
    if name not in METHOD_NAMES:
        raise InputError(f"There is no method {name!r}. Choose from: {', '.join(_METHODS)}.")
    if isinstance(_METHODS[name][1], presets.TrainingSettings):
        require_extra("torch", f"The method {name}")
    return _METHODS[name]
