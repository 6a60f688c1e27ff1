"""The transformer over lexer tokens of Kode_Stylers (2020), sections 2.2 and 3.1."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from whowrote.features.lexicon import FIRST_TERM, PADDING, Lexicon
from whowrote.features.tokens import lexed_tokens
from whowrote.methods.neural.inputs import Inputs, Sequences
from whowrote.methods.neural.method import NeuralMethod, Reading
from whowrote.methods.neural.network import Network
from whowrote.methods.presets import TransformerSettings
from whowrote.methods.protocol import Lesson

_EMBEDDING_REACH = 0.05  # of the first weights, as in the Keras example that the paper builds on


class TransformerNetwork(Network):
    def __init__(self, terms: int, authors: int, settings: TransformerSettings) -> None:
        super().__init__(settings.dense, authors, settings.dropout)
        size, hidden, dense = settings.embedding, settings.hidden, settings.dense
        self._heads = settings.heads
        self.tokens = nn.Embedding(FIRST_TERM + terms, size)
        self.places = nn.Embedding(settings.length, size)
        for embedding in (self.tokens, self.places):
            nn.init.uniform_(embedding.weight, -_EMBEDDING_REACH, _EMBEDDING_REACH)
        self.projections, self.merge = nn.Linear(size, 3 * size), nn.Linear(size, size)
        self.feed_forward = nn.Sequential(
            nn.Linear(size, hidden), nn.ReLU(), nn.Linear(hidden, size)
        )
        self.attention_norm, self.feed_forward_norm = nn.LayerNorm(size), nn.LayerNorm(size)
        self.dense = nn.Sequential(
            *(nn.Linear(size, dense), nn.BatchNorm1d(dense), nn.ReLU()),
            nn.Dropout(settings.dropout),
            *(nn.Linear(dense, dense), nn.BatchNorm1d(dense), nn.ReLU()),
        )

    def represent(self, *batch: Tensor) -> Tensor:
        tokens, starts = batch
        in_text = tokens != PADDING
        places = (starts[:, None] + torch.arange(tokens.shape[1], device=tokens.device)) * in_text
        states = self.tokens(tokens) + self.places(places)
        states = self.attention_norm(states + self._attend(states, in_text))
        states = self.feed_forward_norm(states + self.feed_forward(states))
        means = (states * in_text[:, :, None]).sum(1) / in_text.sum(1, keepdim=True)
        represented: Tensor = self.dense(means)
        return represented

    def _attend(self, states: Tensor, in_text: Tensor) -> Tensor:
        """torch's own layer would hold every pair of 3,000 tokens in memory when it scores."""
        projected = self.projections(states).unflatten(2, (3, self._heads, -1))
        # On a CPU, attention is three times slower in bfloat16.
        with torch.autocast("cpu", enabled=False):
            parts = (projected.float() if projected.is_cpu else projected).permute(2, 0, 3, 1, 4)
            queries, keys, values = parts
            attended = scaled_dot_product_attention(queries, keys, values, in_text[:, None, None])
        merged: Tensor = self.merge(attended.transpose(1, 2).flatten(2))
        return merged


class TransformerMethod(NeuralMethod[TransformerSettings]):
    settings_class = TransformerSettings

    @classmethod
    def _study(cls, lesson: Lesson, settings: TransformerSettings) -> Reading:
        tokens = lexed_tokens(lesson.texts)
        return {"terms": Lexicon.of_frequent(tokens.items, settings.min_count).hashes}

    @staticmethod
    def _read(texts: Sequence[str], reading: Reading, settings: TransformerSettings) -> Inputs:
        tokens = Lexicon(reading["terms"]).number(lexed_tokens(texts))
        return Sequences(tokens, settings.length, settings.crop)

    @classmethod
    def _build(cls, terms: int, authors: int, settings: TransformerSettings) -> Network:
        return TransformerNetwork(terms, authors, settings)
