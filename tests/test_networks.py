from copy import deepcopy
from itertools import product

import numpy as np
import pytest
from needs import skip_module_without_papers
from synthetic import corpus

skip_module_without_papers()

import torch
from torch.nn.functional import cross_entropy

import whowrote
from whowrote import InputError
from whowrote.features.ragged import Ragged
from whowrote.methods import presets
from whowrote.methods.cnn.networks import Concatenated, Stacked, TfidfStacks
from whowrote.methods.neural import training
from whowrote.methods.neural.inputs import Sequences, training_batches
from whowrote.methods.protocol import Lesson
from whowrote.methods.recipe import choose_method
from whowrote.methods.transformer import TransformerNetwork
from whowrote.runtime.workers import Workers

FILTER_SETS = [(3, 4, 5), (3, 5, 7), (3, 5, 7, 9)]


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def convolutions(network):
    layers = (layer for layer in network.modules() if isinstance(layer, torch.nn.Conv2d))
    return [(layer.kernel_size[1], layer.out_channels) for layer in layers]


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_all_24_architectures_of_table_4(preset):
    for method, size, filters in product(["c-cnn", "s-cnn"], [32, 64, 128, 256], FILTER_SETS):
        changes = {"preset": preset, "embedding": size, "filters": ",".join(map(str, filters))}
        network = {"c-cnn": Concatenated, "s-cnn": Stacked}[method](
            9, 5, choose_method(method, changes).settings
        )
        depths = [128] * 4 if method == "c-cnn" else [32, 64, 128, 256]
        assert convolutions(network) == list(zip(filters, depths, strict=False))
        assert network.embedding.embedding_dim == size
        assert network(torch.randint(1, 11, (2, 70))).shape == (2, 5)


def test_stacks_start_from_the_papers_weights_and_pool_by_four():
    network = TfidfStacks(2500, 150, presets.TFIDF_CNN, 3)
    assert convolutions(network) == [(3, 32), (4, 64), (5, 128)] * 3
    assert network.represent(torch.rand(1, 3, 2500)).shape == (1, 3 * 128 * 40)
    last = network.stacks[0].layers[2]
    assert last.weight.std().item() == pytest.approx((2 / (64 * 5)) ** 0.5, rel=0.02)
    assert not last.bias.any()


@pytest.mark.parametrize("filters", FILTER_SETS)
def test_the_shortcut_is_a_convolution_and_a_maximum(filters):
    network = Concatenated(30, 3, presets.EmbeddingSettings(embedding=8, filters=filters))
    plain, texts = deepcopy(network), [torch.randint(1, 32, (size,)) for size in (1, 7, 40)]

    def convolved(text):
        maps = plain.embedding(text).T[None, :, None]
        return torch.cat(
            [layer(maps)[0, :, 0, : len(text)].relu().amax(1) for layer in plain.layers]
        )

    quick = network.represent(torch.nn.utils.rnn.pad_sequence(texts, batch_first=True))
    slow = torch.stack(list(map(convolved, texts)))
    torch.testing.assert_close(quick, slow)
    for result in (quick, slow):
        result.square().mean().backward()
    for one, other in zip(network.parameters(), plain.parameters(), strict=True):
        torch.testing.assert_close(one.grad, other.grad)


def test_attention_is_torchs_own():
    network = TransformerNetwork(9, 3, presets.TRANSFORMER)
    own = torch.nn.MultiheadAttention(128, 4, batch_first=True)
    own.in_proj_weight, own.in_proj_bias = network.projections.parameters()
    own.out_proj = network.merge
    states, in_text = torch.randn(2, 6, 128), torch.arange(6) < torch.tensor([[6], [2]])
    expected, _ = own(states, states, states, key_padding_mask=~in_text)
    torch.testing.assert_close(network._attend(states, in_text), expected)


def test_training_is_adam_on_cross_entropy_plus_the_norm(monkeypatch):
    monkeypatch.setattr(training, "mixed_precision", lambda _: torch.autocast("cpu", enabled=False))
    changes = {"preset": "paper", "embedding": 4, "length": 16, "dropout": 0, "iterations": 5}
    settings = choose_method("c-cnn", {**changes, "l2": 0.5}).settings
    tokens, authors = np.random.default_rng(0).integers(1, 11, (4, 16)), np.arange(4)
    network = Concatenated(9, 4, settings)
    plain = deepcopy(network)
    inputs = Sequences(Ragged.of(list(tokens.astype(np.uint32))), 16, 16)
    lesson = Lesson([""] * 4, authors, np.zeros(4, np.bool_), 0)
    trained, _ = training.train(network, inputs, lesson, settings, torch.device("cpu"), Workers())

    optimiser = torch.optim.Adam(plain.parameters(), 1e-4)
    for _ in range(5):
        norm = torch.nn.utils.parameters_to_vector(plain.parameters()).norm()
        (cross_entropy(plain(torch.tensor(tokens)), torch.tensor(authors)) + 0.5 * norm).backward()
        optimiser.step()
        optimiser.zero_grad()
    torch.testing.assert_close(trained.state_dict(), plain.state_dict())


@pytest.mark.parametrize(
    ("changes", "steps"),
    [
        ({}, 150),
        ({"epochs": 3}, 3),
        ({"iterations": 170}, 170),
        ({"epochs": 30, "iterations": 9}, 9),
        ({"preset": "paper", "stop-loss": 100}, 20),
    ],
)
def test_training_stops_where_it_is_told_to(monkeypatch, changes, steps):
    taken, step = [], training._Trainer._step
    monkeypatch.setattr(training._Trainer, "_step", lambda *given: taken.append(1) or step(*given))
    settings = {"top-k": 64, **changes}
    whowrote.learn(corpus(3, 1), method="s-cnn-tfidf", settings=settings)
    assert len(taken) == steps


def test_an_epoch_has_each_file_once_in_batches_of_like_length():
    random = np.random.default_rng(0)
    lengths = random.integers(1, 1000, 512)
    batches = training_batches(np.arange(512), lengths, 64, random)
    epoch = [next(batches) for _ in range(8)]
    assert sorted(np.concatenate(epoch)) == list(range(512))
    assert sum(lengths[batch].max() * len(batch) for batch in epoch) < 1.2 * lengths.sum()


def test_a_crop_is_a_stretch_of_the_first_tokens():
    inputs = Sequences(Ragged.of([np.arange(2, 502, dtype=np.uint32)] * 200), length=100, crop=30)
    tokens, starts = inputs.noisy(np.arange(200), 0, np.random.default_rng(0))
    assert (tokens == starts[:, None] + np.arange(2, 32)).all()
    assert (starts.min(), starts.max()) == (0, 70)


def test_the_callers_threads_and_random_numbers_are_left_alone():
    before = torch.get_num_threads(), torch.get_rng_state().tolist()
    options = {"settings": {"iterations": 2}, "threads": 1, "device": torch.device("cpu")}
    with torch.no_grad():
        whowrote.learn(corpus(2, 2), method="s-cnn", **options)
    assert (torch.get_num_threads(), torch.get_rng_state().tolist()) == before


@pytest.mark.parametrize(("device", "message"), [("cuda:99", "finds no"), ("gpu", "Choose from")])
def test_a_device_that_is_not_there_is_a_clear_error(device, message):
    with pytest.raises(InputError, match=message):
        whowrote.learn(corpus(2, 2), method="c-cnn", device=device)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@pytest.mark.parametrize("method", ["c-cnn", "s-cnn", "3s-cnn", "transformer"])
def test_a_model_learned_on_a_gpu_answers_alike_on_the_cpu(method, tmp_path):
    whowrote.learn(corpus(4, 8), tmp_path / "m", method=method, device="cuda")
    for device in ("cuda", "cpu"):
        results = whowrote.attribute(tmp_path / "m", corpus(4, [50]), device=device).results
        assert [result.candidates[0].author for result in results] == ["a0", "a1", "a2", "a3"]


def test_a_stack_cannot_lower_its_loss_by_fading_out():
    network = Stacked(30, 3, presets.S_CNN)
    tokens = torch.randint(1, 32, (2, 200))
    before = network.represent(tokens)
    network.stack.layers[-1].weight.data *= 0.3
    torch.testing.assert_close(network.represent(tokens), before, atol=0.05, rtol=0.05)
