"""The papers' features, each against a plain twin."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import mutual_info_score
from synthetic import corpus

from whowrote.features import ngram_idf
from whowrote.features.arrangement import arrange
from whowrote.features.lexicon import FIRST_TERM, UNKNOWN, Lexicon
from whowrote.features.ngram_idf import find_repeats, top_ngrams
from whowrote.features.ragged import Ragged
from whowrote.features.tfidf import Tfidf
from whowrote.features.tokens import lexed_tokens, lower_case_words, plain_tokens
from whowrote.features.views import windows
from whowrote.languages.cpp import cpp_tokens, is_identifier

documents = st.lists(st.lists(st.integers(1, 4), max_size=14), min_size=1, max_size=6)


def ragged(rows):
    return Ragged.of([np.array(row, np.uint32) for row in rows])


def hash_of(ngram):
    return windows(ragged([ngram]), len(ngram)).items[0]


def ngrams(row, size):
    return [tuple(row[start : start + size]) for start in range(len(row) + 1 - size)]


def valid_ngrams(rows, longest):
    """Each with its gtf and sdf, by brute force."""
    gtf = Counter(g for row in rows for size in range(1, longest + 2) for g in ngrams(row, size))
    extendable = {part for g in gtf for part in (g[1:], g[:-1]) if gtf[part] == gtf[g]}
    return {
        ngram: (count, sum(set(ngram) <= set(row) for row in rows))
        for ngram, count in gtf.items()
        if count > 1 and len(ngram) <= longest and ngram not in extendable
    }


def found_ngrams(rows, longest):
    tokens = ragged(rows)
    found = [
        (tuple(tokens.items[start : start + size].tolist()), (gtf, sdf))
        for start, size, gtf, sdf in zip(*find_repeats(tokens, longest), strict=True)
    ]
    assert len(found) == len(dict(found))
    return dict(found)


@given(documents, st.integers(1, 10))
def test_the_suffix_array_finds_what_brute_force_finds(rows, longest):
    assert found_ngrams(rows, longest) == valid_ngrams(rows, longest)


def test_it_does_so_across_blocks_and_with_many_words(monkeypatch):
    monkeypatch.setattr(ngram_idf, "_BLOCK", 128)
    rows = np.random.default_rng(0).zipf(1.3, (300, 20)).clip(1, 10**6).tolist()
    assert found_ngrams(rows, 10) == valid_ngrams(rows, 10)


def test_the_top_share_by_score_is_kept_and_counted():
    rows = np.random.default_rng(1).zipf(1.6, (40, 30)).clip(1, 99).tolist()
    valid = valid_ngrams(rows, 10)
    scores = {hash_of(g): math.log(len(rows) / sdf) * gtf for g, (gtf, sdf) in valid.items()}
    lexicon = top_ngrams(ragged(rows), 10, 0.05)
    best = sorted(scores.values())[-math.ceil(0.05 * len(scores)) :]
    assert sorted(scores[kept] for kept in lexicon.hashes) == pytest.approx(best)

    ngram_of = {hash_of(ngram): ngram for ngram in valid}
    kept = [ngram_of[one] for one in lexicon.hashes]
    counts = lexicon.count(windows(ragged(rows), size) for size in range(1, 11))
    assert counts.toarray().tolist() == [[ngrams(r, len(g)).count(g) for g in kept] for r in rows]


@given(documents)
def test_rare_tokens_are_masked(rows):
    tokens = ragged(rows)
    lexicon, counts = Lexicon.of_frequent(tokens.items, 4), Counter(tokens.items.tolist())
    kept = lexicon.hashes.tolist()
    expected = [kept.index(t) + FIRST_TERM if counts[t] >= 4 else UNKNOWN for t in tokens.items]
    assert lexicon.number(tokens).items.tolist() == expected


@pytest.mark.parametrize("selection", ["specific", "information", "chi2", "anova"])
def test_tfidf_follows_the_papers_formula(selection):
    rows = np.random.default_rng(2).integers(1, 6, (12, 15)).tolist()
    tfidf, _ = Tfidf.select(ragged(rows), np.arange(12) // 4, 20, selection)
    ngram_of = {hash_of(g): g for row in rows for size in (1, 2, 3) for g in ngrams(row, size)}
    kept = [ngram_of[one] for one in tfidf.lexicon.hashes]
    tf = np.array([[ngrams(row, len(g)).count(g) for g in kept] for row in rows])
    expected = tf * (np.log(len(rows) / (tf > 0).sum(axis=0)) + 1)
    assert tfidf.vectors(ragged(rows)).toarray() == pytest.approx(expected)
    assert len(np.unique(tf > 0, axis=1).T) == 20


def test_selection_ranks_by_mutual_information():
    samples, authors = corpus(5, 4), np.arange(20) // 4
    tokens = plain_tokens([sample.code for sample in samples], "layout")
    tfidf, _ = Tfidf.select(tokens, authors, 10_000, "information")
    scores = [mutual_info_score(authors, has) for has in tfidf.vectors(tokens).toarray().T > 0]
    assert scores[0] > 0.5
    assert np.diff(scores).max() < 1e-6


def test_columns_of_the_same_authors_become_neighbours():
    owners = np.random.default_rng(3).permutation(40) % 5
    orders = arrange(np.eye(5, dtype=np.float32)[:, owners], 3, seed=0)
    assert (np.sort(orders) == np.arange(40)).all()
    assert np.count_nonzero(np.diff(owners[orders]), axis=1).tolist() == [4, 4, 4]


def test_each_way_to_prepare_tokens_drops_what_it_should():
    def same(prepare, one, other):
        return np.array_equal(prepare([one]).items, prepare([other]).items)

    assert not same(lambda texts: plain_tokens(texts, "layout"), "a = b;", "a=b;")
    assert same(lambda texts: plain_tokens(texts, "code"), "a = b;", "a=b;")
    assert not same(lambda texts: plain_tokens(texts, "code"), "a=b;", "a=B;")
    assert same(lambda texts: plain_tokens(texts, "words"), "The Sum(x);", "sum x")
    assert same(lower_case_words, "A+=b", "a + = B")
    assert not same(lower_case_words, "a;b", "a,b")
    assert same(lexed_tokens, "a /* x */ = é; // y", "a=Ã©;")


def test_the_cpp_lexer():
    code = r"""#include <x> // a "b
    x1<<=1'000+1e-5f; /* " */ s = "// \" no" R"q(a)" /*)q" '\'' a->b::c // d \
    still a comment
    "open
    /* open"""
    expected = r"""# include < x > x1 <<= 1'000 + 1e-5f ; s =|"// \" no"|R"q(a)" /*)q"|"""
    first, *strings, _ = expected.split("|")
    rest = [r"'\''", "a", "->", "b", "::", "c", '"open']
    assert [token.decode() for token in cpp_tokens(code)] == [*first.split(), *strings, *rest]
    assert list(filter(is_identifier, cpp_tokens('int _a = f(L"b", 2);'))) == [b"_a", b"f"]


@given(st.text("ab1 \n\"'\\R(<=.e+"))
def test_the_cpp_lexer_loses_nothing_but_whitespace(text):
    assert b"".join(b"".join(cpp_tokens(text)).split()) == "".join(text.split()).encode()
