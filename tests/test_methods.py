"""What must hold of every method."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from needs import needs_papers
from synthetic import corpus

import whowrote
from whowrote import InputError, Sample
from whowrote.estimator import AuthorClassifier
from whowrote.methods import METHOD_NAMES, find_method
from whowrote.methods.protocol import Lesson
from whowrote.methods.recipe import choose_method
from whowrote.runtime.workers import Workers

TESTS = Path(__file__).parent
_TFIDF = {"top-k": 128, "iterations": 60, "rate": 0.003}
_TRANSFORMER = {"embedding": 32, "dense": 32, "iterations": 80, "crop": 64, "min-count": 2}
TINY = {
    "ngram": {},
    "c-cnn": {"embedding": 16, "iterations": 60, "crop": 64},
    "s-cnn": {"embedding": 16, "iterations": 60, "crop": 64},
    "s-cnn-tfidf": _TFIDF,
    "2s-cnn": _TFIDF,
    "3s-cnn": _TFIDF,
    "transformer": _TRANSFORMER,
    "ngram-idf-forest": {"trees": 20},
    "warnings-forest": {"trees": 20},
    "identifiers-forest": {"trees": 20},
    "kode-stylers": {f"transformer.{name}": value for name, value in _TRANSFORMER.items()},
}
WITHOUT_TORCH = [name for name in METHOD_NAMES if name == "ngram" or name.endswith("forest")]
every_method = pytest.mark.parametrize(
    "method",
    [pytest.param(m, marks=() if m in WITHOUT_TORCH else needs_papers) for m in METHOD_NAMES],
)
KNOWN, UNKNOWN = corpus(4, 8), corpus(4, [50, 51, 52])


@cache
def learned(method):
    return whowrote.learn(KNOWN, method=method, settings=TINY[method])


@every_method
def test_it_learns(method):
    results = whowrote.attribute(learned(method), UNKNOWN).results
    right = [result.id.startswith(f"{result.candidates[0].author}/") for result in results]
    assert np.mean(right) >= 0.75


@every_method
def test_its_file_answers_alike_and_holds_no_source(method, tmp_path):
    learned(method).save(tmp_path / "m")
    assert whowrote.attribute(tmp_path / "m", UNKNOWN) == whowrote.attribute(
        learned(method), UNKNOWN
    )
    data = (tmp_path / "m").read_bytes()
    assert not [word for word in (b"printf", b"log_value", b"unsigned") if word in data]


@every_method
def test_a_score_depends_on_its_own_text_alone(method):
    texts = [UNKNOWN[0].code, "", "x", "// é", UNKNOWN[-1].code * 20, UNKNOWN[5].code[:150]]
    score = learned(method).model.method.score
    together = score(texts, Workers())
    assert together.dtype == np.float32
    assert np.isfinite(together).all()
    assert together == pytest.approx(np.vstack([score([t], Workers()) for t in texts]), abs=1e-3)
    assert score([], Workers()).shape == (0, 4)


@every_method
def test_the_same_seed_gives_the_same_model_through_the_estimator(method):
    samples = [Sample(sample.code, sample.author) for sample in corpus(3, 3)]
    settings = {name: 5 if "iterations" in name else value for name, value in TINY[method].items()}
    texts, labels = [s.code for s in samples], [s.author for s in samples]
    classifier = AuthorClassifier(method, settings=settings).fit(texts, labels)
    learning = whowrote.learn(samples[::-1], method=method, settings=settings)
    one, other = (model.method.state() for model in (classifier.model_, learning.model))
    np.testing.assert_equal(vars(one), vars(other))


@every_method
@pytest.mark.parametrize("codes", [("a", "b"), ("// x", "/* y */")])
def test_the_smallest_corpus_is_learned(method, codes, tmp_path):
    settings = {name: 3 if "iterations" in name else value for name, value in TINY[method].items()}
    known = [Sample(codes[0], "one"), Sample(codes[1], "two")]
    whowrote.learn(known, tmp_path / "m", method=method, settings=settings)
    [result] = whowrote.attribute(tmp_path / "m", UNKNOWN[0]).results
    assert result.candidates[0].probability <= 0.75


@every_method
def test_held_out_scores_owe_nothing_to_the_held_out_labels(method):
    """Each held-out file is given to the next author, and must still be seen as its own."""
    kept, held = corpus(4, 6), corpus(4, [8, 9])
    samples = [
        s for a in range(4) for s in (*kept[6 * a : 6 * a + 6], *np.roll(held, -2 - 2 * a)[:2])
    ]
    lesson = Lesson([s.code for s in samples], np.arange(32) // 8, np.arange(32) % 8 > 5, seed=0)
    recipe = choose_method(method, TINY[method])
    _, scores = find_method(method).fit(lesson, recipe, Workers())
    assert np.mean(scores.argmax(axis=1) == np.arange(8) // 2) <= 0.25


def test_an_ensemble_takes_any_methods():
    settings = {"members": ["ngram", "identifiers-forest"], "identifiers-forest.trees": 7}
    found = whowrote.evaluate(KNOWN, test=UNKNOWN, method="kode-stylers", settings=settings)
    assert found.summary.accuracy == 1
    assert found.summary.settings["identifiers-forest"]["trees"] == 7
    learning = whowrote.learn(KNOWN, method="kode-stylers", settings=settings)
    assert len(learning.model.method.members["identifiers-forest"].trees.roots) == 7
    assert sum(member["weight"] for member in learning.summary.settings.values()) == pytest.approx(
        1
    )


def test_a_number_may_be_typed_as_the_docs_write_it():
    assert choose_method("identifiers-forest", {"trees": "1,000"}).settings.trees == 1000


@needs_papers
def test_the_papers_methods_saved_in_format_1_answer_as_they_did():
    members = whowrote.load(TESTS / "fixtures" / "format-1-papers.model").model.method.members
    expected = json.loads((TESTS / "fixtures" / "format-1-papers.json").read_text())
    text = (TESTS.parent / "examples" / "unknown" / "collatz.py").read_text()
    assert list(members) == [*expected, "warnings-forest"]  # whose scores go by the compiler
    for name, scores in expected.items():
        assert members[name].score([text], Workers())[0] == pytest.approx(scores, abs=1e-3)


@pytest.mark.parametrize(
    ("method", "settings", "message"),
    [
        ("ngram", {"trees": 3}, "has no setting 'trees'. It has none"),
        ("ngram", ["trees=3"], "must map names"),
        ("ngram-idf-forest", {"top-share": "0,001"}, "must be a number"),
        ("ngram", {"preset": "best"}, "one of default, paper"),
        ("identifiers-forest", {"tree": 3}, "It has: trees, tokens"),
        ("identifiers-forest", {"trees": 2.5}, "whole number from 1 to 10,000, not 2.5"),
        ("identifiers-forest", {"tokens": "all"}, "one of both, identifiers, others"),
        ("ngram-idf-forest", {"top_share": "nan"}, "must be a number"),
        ("kode-stylers", {"members": "ngram,kode-stylers"}, "other methods"),
        ("kode-stylers", {"members": []}, "a list with commas"),
        ("kode-stylers", {"members": "ngram", "c-cnn.epochs": 1}, "not among the members"),
        pytest.param("c-cnn", {"filters": "3,x"}, "each part a whole", marks=needs_papers),
        pytest.param("s-cnn", {"filters": [3] * 9}, "at most 6", marks=needs_papers),
        pytest.param("transformer", {"heads": 3}, "multiple", marks=needs_papers),
    ],
)
def test_a_bad_setting_is_refused_before_anything_is_read(method, settings, message):
    with pytest.raises(InputError, match=message):
        whowrote.learn("no such folder", method=method, settings=settings)


def test_without_torch_its_methods_say_how_to_get_it_and_the_others_work():
    script = f"""
import sys
import whowrote
for method in {WITHOUT_TORCH}:
    whowrote.attribute("examples/known", "examples/unknown", method=method)
print("torch" in sys.modules)
sys.modules["torch"] = None
for method in {sorted(set(METHOD_NAMES) - set(WITHOUT_TORCH))}:
    try:
        whowrote.learn("examples/known", method=method)
    except whowrote.InputError as error:
        print(error)
"""
    told = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=TESTS.parent)
    assert told.startswith("False\n")
    assert told.count("pip install '.[papers]'") == len(METHOD_NAMES) - len(WITHOUT_TORCH)
