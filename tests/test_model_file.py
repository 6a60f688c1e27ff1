import mmap
import stat
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file
from synthetic import corpus

import whowrote
from whowrote import InputError
from whowrote.model import file as model_file


@pytest.fixture
def path(learning, tmp_path):
    learning.save(tmp_path / "class.model")
    return tmp_path / "class.model"


def test_a_saved_model_answers_as_the_learned_one(learning, unknown, path):
    assert whowrote.attribute(path, unknown) == whowrote.attribute(learning, unknown)
    assert whowrote.load(path).results == learning.results


def test_it_is_mapped_private_and_holds_no_source(known, path):
    arrays = whowrote.load(path).model.method.state().arrays
    assert isinstance(arrays["0.vocabulary"].base, mmap.mmap)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    data = path.read_bytes()
    assert not [line for line in known[0].code.splitlines() if line[8:] and line.encode() in data]


def test_the_same_input_gives_the_same_bytes(known, path, tmp_path):
    whowrote.learn(known[::-1], tmp_path / "again.model", threads=1)
    assert (tmp_path / "again.model").read_bytes() == path.read_bytes()


def test_the_smallest_model_survives_saving(tmp_path):
    known = [whowrote.Sample("a", "one"), whowrote.Sample("b", "two")]
    learned = whowrote.learn(known, tmp_path / "m")
    assert whowrote.attribute(tmp_path / "m", known) == whowrote.attribute(learned, known)


@pytest.mark.parametrize("share", [0.001, 0.5, 0.9999])
def test_a_truncated_file_is_refused(path, share):
    data = path.read_bytes()
    path.write_bytes(data[: int(len(data) * share)])
    with pytest.raises(InputError, match="truncated or damaged"):
        whowrote.load(path)


def test_no_flipped_bit_changes_an_answer(path, unknown):
    data, expected = path.read_bytes(), whowrote.attribute(path, unknown)
    random = np.random.default_rng(0)
    refused = 0
    for place in [*random.integers(0, 5000, 80), *random.integers(0, len(data), 20)]:
        damaged = bytearray(data)
        damaged[place] ^= 1
        path.write_bytes(damaged)
        try:
            assert whowrote.attribute(path, unknown) == expected
        except InputError:
            refused += 1
    assert refused > 90


def test_foreign_files_are_refused(tmp_path, unknown):
    save_file({"weights": np.zeros(3)}, tmp_path / "other.safetensors", {"format": "pt"})
    (tmp_path / "pickled.model").write_bytes(b"\x80\x04\x95 cos\nsystem\n")
    (tmp_path / "empty.model").touch()
    for foreign in tmp_path.iterdir():
        with pytest.raises(InputError, match="not a whowrote model"):
            whowrote.attribute(foreign, unknown)


def test_a_newer_format_asks_for_an_upgrade(learning, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(model_file, "FORMAT_VERSION", 99)
        learning.save(tmp_path / "future.model")
    with pytest.raises(InputError, match=r"format 99, which is newer.*Upgrade"):
        whowrote.load(tmp_path / "future.model")


def test_only_a_model_is_ever_overwritten(known, path, tmp_path):
    whowrote.learn(corpus(2, 2), path)
    assert whowrote.load(path).summary.authors == 2
    (tmp_path / "grades.csv").write_text("precious")
    for name, message in [("grades.csv", "left alone"), (".", "a folder"), ("no/m", "not exist")]:
        with pytest.raises(InputError, match=message):
            whowrote.learn(known, tmp_path / name)
    assert (tmp_path / "grades.csv").read_text() == "precious"


def test_a_failed_write_leaves_the_earlier_model_whole(learning, path, monkeypatch):
    def fill_the_disk(arrays, scratch, metadata):
        scratch.write_bytes(b"half")
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(model_file, "save_file", fill_the_disk)
    with pytest.raises(InputError, match="No space left"):
        learning.save(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_model_of_format_1_keeps_its_answers():
    """The fixture was learned from examples/known. It must never be learned again."""
    here = Path(__file__).parent
    found = whowrote.attribute(here / "fixtures/format-1.model", here.parent / "examples/unknown")
    best = [result.candidates[0] for result in found.results]
    assert [candidate.author for candidate in best] == [
        "author-b",
        "author-c",
        "author-a",
        "author-b",
    ]
    assert [candidate.probability for candidate in best] == pytest.approx(
        [0.93155, 0.93155, 0.93153, 0.54374], abs=1e-4
    )


def test_a_model_of_format_1_says_that_it_cannot_recognise_strangers():
    found = whowrote.attribute(Path(__file__).parent / "fixtures/format-1.model", corpus(1, 1))
    assert (found.summary.stranger_prior, found.results[0].none_probability) == (0, 0)
    assert "cannot recognise a stranger" in found.summary.notes[-1]


def test_a_model_of_format_2_keeps_its_answers():
    """Learned from examples/known, with brackets.py as a starter. Never to be learned again."""
    here = Path(__file__).parent
    found = whowrote.attribute(here / "fixtures/format-2.model", here.parent / "examples/unknown")
    assert [result.author for result in found.results] == ["author-b", None, "author-a", None]
    assert [result.none_probability for result in found.results] == pytest.approx(
        [0.02804, 0.25, 0.05797, 0.25314], abs=1e-4
    )
