"""Arguments that several verbs share."""

from whowrote.methods.recipe import Recipe, choose_method
from whowrote.methods.settings import Changes
from whowrote.runtime.errors import require_at_least


def choose_recipe(method: str, settings: Changes | None, seed: int) -> Recipe:
    require_at_least(0, seed=seed)
    return choose_method(method, settings)
