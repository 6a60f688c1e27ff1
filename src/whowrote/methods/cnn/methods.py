"""The five CNN methods: two over word embeddings, and three over TF-IDF."""

from collections.abc import Sequence
from itertools import compress
from typing import ClassVar

import numpy as np

from whowrote.features.arrangement import arrange
from whowrote.features.lexicon import Lexicon
from whowrote.features.tfidf import Tfidf
from whowrote.features.tokens import plain_tokens
from whowrote.methods.cnn.networks import Concatenated, Stacked, TfidfStacks
from whowrote.methods.neural.inputs import Inputs, Sequences, Vectors
from whowrote.methods.neural.method import NeuralMethod, Reading
from whowrote.methods.neural.network import Network
from whowrote.methods.presets import EmbeddingSettings, TfidfSettings
from whowrote.methods.protocol import Lesson


class _EmbeddingCnn(NeuralMethod[EmbeddingSettings]):
    settings_class = EmbeddingSettings

    @classmethod
    def _study(cls, lesson: Lesson, settings: EmbeddingSettings) -> Reading:
        tokens = plain_tokens(lesson.texts, settings.tokens)
        return {"terms": Lexicon.of_frequent(tokens.distinct().items, 2).hashes}

    @staticmethod
    def _read(texts: Sequence[str], reading: Reading, settings: EmbeddingSettings) -> Inputs:
        tokens = Lexicon(reading["terms"]).number(plain_tokens(texts, settings.tokens))
        # After local pooling each place in a text has weights of its own, so a crop cannot move.
        crop = settings.crop if settings.pooling == "global" else settings.length
        return Sequences(tokens, settings.length, crop)


class ConcatenatedCnn(_EmbeddingCnn):
    @classmethod
    def _build(cls, terms: int, authors: int, settings: EmbeddingSettings) -> Network:
        return Concatenated(terms, authors, settings)


class StackedCnn(_EmbeddingCnn):
    @classmethod
    def _build(cls, terms: int, authors: int, settings: EmbeddingSettings) -> Network:
        return Stacked(terms, authors, settings)


class _TfidfCnn(NeuralMethod[TfidfSettings]):
    settings_class = TfidfSettings
    stacks: ClassVar[int]

    @classmethod
    def _study(cls, lesson: Lesson, settings: TfidfSettings) -> Reading:
        seen = ~lesson.held_out  # selection goes by the labels, and would flatter the checks
        tokens = plain_tokens(list(compress(lesson.texts, seen)), settings.tokens)
        tfidf, uses = Tfidf.select(tokens, lesson.authors[seen], settings.top_k, settings.selection)
        if settings.order == "similarity":
            orders = arrange(uses, cls.stacks, lesson.seed)
        else:
            orders = np.tile(np.arange(len(tfidf.lexicon)), (cls.stacks, 1))
        return {"terms": tfidf.lexicon.hashes, "idf": tfidf.idf, "orders": orders}

    @staticmethod
    def _read(texts: Sequence[str], reading: Reading, settings: TfidfSettings) -> Inputs:
        tfidf = Tfidf(Lexicon(reading["terms"]), reading["idf"])
        vectors = tfidf.vectors(plain_tokens(texts, settings.tokens))
        if settings.scaling == "damped":
            vectors.data = 2 * vectors.data**0.25  # which leaves a deviation of about 1
        return Vectors(vectors, reading["orders"], settings.swapping)

    @classmethod
    def _build(cls, terms: int, authors: int, settings: TfidfSettings) -> Network:
        return TfidfStacks(terms, authors, settings, cls.stacks)


class OneStackCnn(_TfidfCnn):
    stacks = 1


class TwoStackCnn(_TfidfCnn):
    stacks = 2


class ThreeStackCnn(_TfidfCnn):
    stacks = 3
