import numpy as np
import pytest
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score
from synthetic import corpus

from whowrote.estimator import AuthorClassifier


def test_it_works_in_scikit_learns_tools(known):
    texts, labels = [s.code for s in known], [s.author for s in known]
    assert cross_val_score(AuthorClassifier(seed=3), texts, labels, cv=2).min() > 0.95


def test_probabilities_follow_the_order_of_the_classes(known, unknown):
    labels = [int(sample.author[1:]) for sample in known]  # 10 sorts before 2 only as text
    classifier = AuthorClassifier().fit([sample.code for sample in known], labels)
    texts, truths = [s.code for s in unknown], [int(s.author[1:]) for s in unknown]
    probabilities = classifier.predict_proba(texts)
    assert classifier.predict(texts).tolist() == truths
    assert classifier.classes_[probabilities.argmax(axis=1)].tolist() == truths
    assert probabilities.sum(axis=1) == pytest.approx(np.ones(len(texts)))


def test_misuse_is_a_clear_error():
    with pytest.raises(NotFittedError):
        AuthorClassifier().predict(["x"])
    with pytest.raises(ValueError, match="sequence of strings"):
        AuthorClassifier().fit(corpus(2, 1), ["a", "b"])
