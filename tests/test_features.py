"""Each feature kernel against a plain Python twin that says what it must compute."""

import re
from collections import defaultdict
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whowrote.features.columns import find_columns, transpose
from whowrote.features.documents import pack
from whowrote.features.ragged import Ragged
from whowrote.features.views import Keep, View
from whowrote.features.vocabulary import build_vocabulary, look_up
from whowrote.languages.alphabet import GAP
from whowrote.languages.lexer import lex
from whowrote.methods.ngram.method import VIEWS

codes = st.text("abXY_01 \t\n(){};=é語\0", max_size=60)
hash_sets = st.lists(
    st.sets(st.sampled_from([1, 2, 3, 4, 77, 2**31, 2**32 - 2, 2**32 - 1])), min_size=1, max_size=9
)


def rows(ragged):
    return [ragged.items[start:stop].tolist() for start, stop in pairwise(ragged.bounds)]


def ragged(lists):
    items = np.array([item for row in lists for item in row], np.uint32)
    return Ragged(items, np.cumsum([0, *map(len, lists)]))


def plain_tokens(text):
    return re.findall(r"\w+|\s+|\0+|.", text)


def plain_outline(token):
    def trait(char):
        return "?" if not char.isascii() else re.sub("[a-z]", "a", re.sub("[A-Z]", "A", char))

    if re.match(r"\w", token):
        first, *rest = (re.sub(r"\d", "0", trait(char)) for char in token)
        return first, frozenset(rest)
    return token[: token.rfind("\n") + 1] or token


def plain_ngrams(view, text):
    text = re.sub(r"[^\x00-\x7f]+", "é", text)
    symbols = list(text) if view.characters else []
    for token in [] if view.characters else plain_tokens(text):
        keep = view.words if re.match(r"\w", token) else view.marks
        keep = view.spaces if token.isspace() else keep
        if GAP in token:
            symbols.append(GAP)
        elif keep != Keep.NOTHING:
            symbols.append(token if keep == Keep.SPELLING else plain_outline(token))
    symbols = [None, *symbols, None]
    windows = zip(*(symbols[start:] for start in range(view.size)), strict=False)
    return list(dict.fromkeys(window for window in windows if GAP not in window))


@given(codes)
def test_token_offsets_are_offsets_in_the_text(text):
    ends, spellings, outlines = np.empty((3, len(text)), np.uint32)
    count = lex(pack([text]).code, ends, np.empty(len(text), np.uint8), spellings, outlines)
    assert [text[a:b] for a, b in pairwise([0, *ends[:count]])] == plain_tokens(text)


@pytest.mark.parametrize("view", [*VIEWS, View(1), View(2, spaces=Keep.NOTHING)], ids=repr)
@given(st.lists(codes, max_size=4))
def test_hashes_stand_one_to_one_for_ngrams(view, texts):
    pairs = {
        pair
        for text, hashes in zip(texts, rows(view.ngrams(pack(texts))), strict=True)
        for pair in zip(plain_ngrams(view, text), hashes, strict=True)
    }
    assert len(pairs) == len({ngram for ngram, _ in pairs}) == len({value for _, value in pairs})


@given(hash_sets, st.data())
def test_columns_are_the_distinct_sets_of_documents(documents, data):
    keeps = data.draw(st.lists(st.booleans(), min_size=len(documents), max_size=len(documents)))
    expected = defaultdict(list)
    for document, hashes in enumerate(documents):
        for value in hashes:
            expected[value].append(document)
    expected = {value: found for value, found in expected.items() if found[1:] or keeps[found[0]]}

    columns = find_columns(ragged(documents), np.array(keeps))

    postings = rows(columns.postings)
    assert columns.hashes.tolist() == sorted(expected)
    assert [postings[column] for column in columns.column_of] == [
        expected[h] for h in sorted(expected)
    ]
    assert columns.widths.tolist() == [list(expected.values()).count(found) for found in postings]
    assert columns.widths.sum() == len(expected)
    backwards = transpose(columns.postings, np.arange(len(postings))[::-1].copy(), len(documents))
    assert rows(backwards) == [
        [column for column, found in enumerate(postings[::-1]) if document in found]
        for document in range(len(documents))
    ]


@given(hash_sets)
def test_the_vocabulary_is_a_dictionary(documents):
    columns = {value: 100 + rank for rank, value in enumerate(sorted(documents[0]))}
    table = build_vocabulary(*(np.array(list(v), np.uint32) for v in (columns, columns.values())))
    assert rows(look_up(table, ragged(documents))) == [
        [columns[value] for value in document if value in columns] for document in documents
    ]
