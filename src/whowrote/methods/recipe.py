"""A method's name and a user's changes to all that is needed to learn, or to a clear refusal."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from whowrote.features.compiler.gpp import Compiler
from whowrote.methods import default_settings, presets
from whowrote.methods.settings import Changes, changed, normalised
from whowrote.runtime.errors import InputError


@dataclass(frozen=True)
class Recipe:
    name: str
    settings: Any
    members: tuple["Recipe", ...] = ()

    @property
    def uses_torch(self) -> bool:
        return any(isinstance(r.settings, presets.TrainingSettings) for r in (self, *self.members))

    def describe(self) -> dict[str, Any]:
        return {one.name: one.describe() for one in self.members} or asdict(self.settings)


def choose_method(name: str, changes: Changes | None = None) -> Recipe:
    """The defaults, or with `preset=paper` the paper's settings, and then the other changes."""
    settings, changes = default_settings(name), normalised(changes)
    preset = changes.pop("preset", "default")
    if preset not in ("default", "paper"):
        raise InputError(f"The setting preset must be one of default, paper, not {preset!r}.")
    if preset == "paper":
        settings = presets.as_in_paper(settings)
    if isinstance(settings, presets.EnsembleSettings):
        return _choose_members(name, changes, preset)
    if isinstance(settings, presets.WarningsSettings):
        Compiler.find()  # or an ensemble would miss it only after its first members were learned
    if isinstance(settings, presets.TrainingSettings):
        changes = {**presets.limits_lifted_by(changes), **changes}
    return Recipe(name, changed(settings, changes, name))


def _choose_members(name: str, changes: Mapping[str, object], preset: object) -> Recipe:
    own = {key: value for key, value in changes.items() if "." not in key}
    settings = changed(default_settings(name), own, name)
    if name in settings.members or len(set(settings.members)) < len(settings.members):
        raise InputError(f"The members of {name} must be other methods, each named once.")
    of_member = {member: {"preset": preset} for member in settings.members}
    for key in changes.keys() - own.keys():
        member, _, setting = key.partition(".")
        if member not in of_member:
            raise InputError(f"{member!r} is not among the members: {', '.join(of_member)}.")
        of_member[member][setting] = changes[key]
    return Recipe(name, settings, tuple(choose_method(*member) for member in of_member.items()))
