"""The architectures of Figures 1 to 4 and Table 4.

Feature maps are images one row high with their channels last: that is the layout of an embedded
text, so no data moves between the two.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, layer_norm, max_pool2d, pad

from whowrote.features.lexicon import FIRST_TERM, PADDING
from whowrote.methods.neural.network import Network
from whowrote.methods.presets import EmbeddingSettings, TfidfSettings

_POOL = 4  # its size and its stride
_FIRST_DEPTH = 32  # of a stack; each further layer has twice as many filters
_CONCATENATED_DEPTH = 128


class Stack(nn.Module):
    """pool(conv(... pool(conv(x))))."""

    def __init__(self, channels: int, filters: Sequence[int]) -> None:
        super().__init__()
        depths = [channels, *(_FIRST_DEPTH << layer for layer in range(len(filters)))]
        self.layers = nn.ModuleList(map(_convolution, depths, depths[1:], filters))

    def forward(self, maps: Tensor, in_text: Tensor | None = None) -> Tensor:
        """`in_text` says of each position of the last map whether it is more than padding."""
        for layer in self.layers:
            maps = _pool(layer(maps))
            if in_text is not None:
                maps = maps * in_text.repeat_interleave(maps.shape[3] // in_text.shape[3], 3)
        return maps


class TfidfStacks(Network):
    """Figures 3 and 4: stacks side by side, each over the TF-IDF vector in its own order."""

    def __init__(self, terms: int, authors: int, settings: TfidfSettings, stacks: int) -> None:
        self._span = _round_up(terms, _POOL ** len(settings.filters))
        width = (
            stacks * _stack_depth(settings.filters) * self._span // _POOL ** len(settings.filters)
        )
        super().__init__(width, authors, settings.dropout)
        self.stacks = nn.ModuleList(Stack(1, settings.filters) for _ in range(stacks))
        _initialise(self)

    def embed(self, *batch: Tensor) -> Tensor:
        return batch[0][:, 0]

    def represent(self, *batch: Tensor) -> Tensor:
        vectors = (pad(one, (0, self._span - one.shape[1])) for one in batch[0].unbind(1))
        maps = (_as_maps(one[:, :, None]) for one in vectors)
        pairs = zip(self.stacks, maps, strict=True)
        return torch.cat([_flatten(stack(own)) for stack, own in pairs], 1)


class _OverEmbeddings(Network):
    def __init__(
        self, terms: int, authors: int, settings: EmbeddingSettings, depth: int, stride: int
    ) -> None:
        self._stride, self._is_global = stride, settings.pooling == "global"
        self._span = _round_up(settings.length, stride)
        width = depth if self._is_global else depth * self._span // stride
        super().__init__(width, authors, settings.dropout)
        self.embedding = nn.Embedding(FIRST_TERM + terms, settings.embedding, PADDING)

    def embed(self, *batch: Tensor) -> Tensor:
        """The mean of a text's word embeddings."""
        return embedding_bag(batch[0], self.embedding.weight, padding_idx=PADDING)

    def _padded(self, tokens: Tensor) -> Tensor:
        span = _round_up(tokens.shape[1], self._stride) if self._is_global else self._span
        return pad(tokens, (0, span - tokens.shape[1]), value=PADDING)


class Stacked(_OverEmbeddings):
    """Figure 2."""

    def __init__(self, terms: int, authors: int, settings: EmbeddingSettings) -> None:
        stride = _POOL ** len(settings.filters)
        super().__init__(terms, authors, settings, _stack_depth(settings.filters), stride)
        self.stack = Stack(settings.embedding, settings.filters)
        _initialise(self)

    def represent(self, *batch: Tensor) -> Tensor:
        tokens = self._padded(batch[0])
        in_text = tokens[:, None, None, :: self._stride] != PADDING
        maps = self.stack(_as_maps(self.embedding(tokens)), in_text)
        if not self._is_global:
            return _flatten(maps)
        # Maxima over a text are all high and alike. Left so, with a thousand authors the quickest
        # way to lower the loss is to switch every filter off, and none comes back.
        return layer_norm(maps.amax((2, 3)), [maps.shape[1]])


class Concatenated(_OverEmbeddings):
    """Figure 1."""

    def __init__(self, terms: int, authors: int, settings: EmbeddingSettings) -> None:
        depth = _CONCATENATED_DEPTH * len(settings.filters)
        super().__init__(terms, authors, settings, depth, _POOL)
        self.layers = nn.ModuleList(
            _convolution(settings.embedding, _CONCATENATED_DEPTH, size) for size in settings.filters
        )
        self._sizes = settings.filters
        _initialise(self)

    def represent(self, *batch: Tensor) -> Tensor:
        if self._is_global:
            return self._strongest_responses(batch[0])
        maps = _as_maps(self.embedding(self._padded(batch[0])))
        return torch.cat([_flatten(_pool(layer(maps))) for layer in self.layers], 1)

    def _strongest_responses(self, tokens: Tensor) -> Tensor:
        """Convolution and a maximum over the text, for a fraction of the work.

        A filter's response to a token is worked out once for each distinct token, and a window's
        is the sum of those. Only the best window has a gradient, so only it goes through autograd.
        """
        margin = max(self._sizes) // 2
        distinct, numbers = torch.unique(pad(tokens, (margin, margin)), return_inverse=True)
        embedded, length = self.embedding(distinct), tokens.shape[1]
        device, depth = tokens.device, _CONCATENATED_DEPTH
        # A window past the end of its text is replaced by the last one within it.
        last = (tokens != PADDING).sum(1, keepdim=True) - 1
        centres = torch.arange(length, device=device).minimum(last) + margin
        pooled = []
        for layer, size in zip(self.layers, self._sizes, strict=True):
            taps = torch.arange(size, device=device)
            weights = layer.get_parameter("weight").permute(1, 2, 3, 0)  # channel, 1, tap, filter
            responses = (embedded @ weights.flatten(1)).float()
            places = (centres[:, :, None] + taps - size // 2).flatten(1)
            windows = numbers.gather(1, places).view(-1, length, size) * size + taps
            with torch.no_grad():
                sums = embedding_bag(windows.view(-1, size), responses.view(-1, depth), mode="sum")
                maps = _as_maps(sums.view(-1, length, depth))
                best = max_pool2d(maps, (1, length), return_indices=True)[1].reshape(-1, depth, 1)
                cells = windows.gather(1, best.expand(-1, -1, size)) * depth
                cells += torch.arange(depth, device=device)[:, None]
            chosen = responses.view(-1).gather(0, cells.view(-1)).view_as(cells)
            pooled.append(chosen.sum(2) + layer.bias)
        return torch.cat(pooled, 1).relu()


def _convolution(channels: int, depth: int, size: int) -> nn.Conv2d:
    return nn.Conv2d(channels, depth, (1, size), padding=(0, size // 2))


def _pool(maps: Tensor) -> Tensor:
    return max_pool2d(maps, (1, _POOL)).relu()  # the same as the other way round, on a quarter


def _as_maps(sequences: Tensor) -> Tensor:
    """From (text, position, channel), without moving any data."""
    return sequences[:, None].permute(0, 3, 1, 2)


def _flatten(maps: Tensor) -> Tensor:
    return maps.permute(0, 2, 3, 1).flatten(1)


def _stack_depth(filters: Sequence[int]) -> int:
    return _FIRST_DEPTH << len(filters) - 1


def _round_up(number: int, step: int) -> int:
    return max(-(-number // step), 1) * step


@torch.no_grad()
def _initialise(network: nn.Module) -> None:
    """Section 5.3: Gaussian weights with a deviation of sqrt(2 / inputs), and no bias."""
    for name, parameter in network.named_parameters():
        if name.endswith("bias"):
            parameter.zero_()
        else:
            nn.init.kaiming_normal_(parameter, nonlinearity="relu")
        if name == "embedding.weight":
            parameter[PADDING] = 0
