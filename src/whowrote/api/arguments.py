"""Arguments that several verbs share."""

import os

from whowrote.corpus.reader import Source, parts_of, read_corpus
from whowrote.corpus.starter.matching import Starter
from whowrote.corpus.starter.removal import given_starters
from whowrote.methods.recipe import Recipe, choose_method
from whowrote.methods.settings import Changes
from whowrote.runtime.errors import require_at_least
from whowrote.runtime.workers import Workers

AnyPath = str | os.PathLike[str]


def choose_recipe(method: str, settings: Changes | None, seed: int) -> Recipe:
    require_at_least(0, seed=seed)
    return choose_method(method, settings)


def read_starters(starter: Source | None, workers: Workers) -> tuple[Starter, ...]:
    parts = parts_of(starter)
    return given_starters(read_corpus(parts, "ignored", workers.quiet).samples) if parts else ()
