"""Ways to score texts against authors. Knows nothing of paths or verdicts."""

from collections.abc import Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from whowrote.features.compiler.gpp import Compiler
from whowrote.methods import presets
from whowrote.methods.settings import changed
from whowrote.runtime.errors import InputError
from whowrote.runtime.extras import require_extra

if TYPE_CHECKING:
    from whowrote.methods.protocol import Method

DEFAULT_METHOD = "ngram"

Changes = Mapping[str, object]
"""Settings by name, as values or as text. `member.name` reaches into an ensemble."""

# A class is imported only when asked for: it may stand on a slow or optional library.
_METHODS: dict[str, tuple[str, object]] = {
    "ngram": ("ngram.method:NgramMethod", presets.NoSettings()),
    "c-cnn": ("cnn.methods:ConcatenatedCnn", presets.C_CNN),
    "s-cnn": ("cnn.methods:StackedCnn", presets.S_CNN),
    "s-cnn-tfidf": ("cnn.methods:OneStackCnn", presets.TFIDF_CNN),
    "2s-cnn": ("cnn.methods:TwoStackCnn", presets.TFIDF_CNN),
    "3s-cnn": ("cnn.methods:ThreeStackCnn", presets.TFIDF_CNN),
    "transformer": ("transformer:TransformerMethod", presets.TRANSFORMER),
    "ngram-idf-forest": ("forest.methods:NgramIdfForest", presets.NgramIdfForest()),
    "warnings-forest": ("forest.methods:WarningsForest", presets.WarningsForest()),
    "identifiers-forest": ("forest.methods:IdentifiersForest", presets.IdentifiersForest()),
    "kode-stylers": ("ensemble:Ensemble", presets.Ensemble()),
}
METHOD_NAMES = tuple(_METHODS)


@dataclass(frozen=True)
class Recipe:
    """A method, and the settings to learn with."""

    name: str
    settings: Any
    members: tuple["Recipe", ...] = ()


def choose_method(name: str, changes: Changes | None = None) -> Recipe:
    """The defaults, or with `preset=paper` the paper's settings, and then the other changes."""
    settings, changes = _entry(name)[1], dict(changes or {})
    preset = changes.pop("preset", "default")
    if preset not in ("default", "paper"):
        raise InputError(f"The setting preset must be one of default, paper, not {preset!r}.")
    if preset == "paper":
        settings = presets.as_in_paper(settings)
    if isinstance(settings, presets.WarningsForest):
        Compiler.find()  # or an ensemble would miss it only after its first members were learned
    if not isinstance(settings, presets.Ensemble):
        return Recipe(name, changed(settings, changes, name))

    own = {key: changes.pop(key) for key in list(changes) if "." not in key}
    settings = changed(settings, own, name)
    if name in settings.members or len(set(settings.members)) < len(settings.members):
        raise InputError(f"The members of {name} must be other methods, each named once.")
    of_member: dict[str, dict[str, object]] = {one: {"preset": preset} for one in settings.members}
    for key, value in changes.items():
        member, _, setting = key.partition(".")
        if member not in of_member:
            raise InputError(f"{member!r} is not among the members: {', '.join(of_member)}.")
        of_member[member][setting] = value
    return Recipe(name, settings, tuple(choose_method(*member) for member in of_member.items()))


def find_method(name: str) -> "type[Method]":
    return cast("type[Method]", resolve_name(f"whowrote.methods.{_entry(name)[0]}"))


def _entry(name: str) -> tuple[str, object]:
    if name not in _METHODS:
        raise InputError(f"There is no method {name!r}. Choose from: {', '.join(_METHODS)}.")
    if isinstance(_METHODS[name][1], presets.Training):
        require_extra("torch", f"The method {name}")
    return _METHODS[name]
