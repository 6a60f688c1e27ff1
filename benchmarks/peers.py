"""One peer as a whole process, from raw text to an author for each unknown file.

    python benchmarks/peers.py PEER SETTINGS_JSON KNOWN.jsonl.gz UNKNOWN.jsonl.gz

Peers get what whowrote gets: all cores, uniform line ends, and whitespace kept as tokens.
"""

import json
import os
import re
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from corpora import read_rows

TOKEN = r"\w+|\s+|[^\w\s]"
THREADS = os.cpu_count()


def _vectors(known, unknown, longest):
    import numpy as np
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizer = TfidfVectorizer(
        token_pattern=TOKEN,
        lowercase=False,
        ngram_range=(1, longest),
        binary=True,
        min_df=2,
        dtype=np.float32,
    )
    return vectorizer.fit_transform(known), vectorizer.transform(unknown)


def napkinxc(known, authors, unknown, folder, longest=3, **settings):
    from napkinxc.models import PLT

    train, test = _vectors(known, unknown, longest)
    model = PLT(folder, threads=THREADS, seed=0, **settings)
    model.fit(train, [[author] for author in authors])
    return [best[0] for best in model.predict(test, top_k=1)]


def linear_svc(known, authors, unknown, folder, longest=3, **settings):
    from sklearn.svm import LinearSVC

    train, test = _vectors(known, unknown, longest)
    return LinearSVC(random_state=0, **settings).fit(train, authors).predict(test).tolist()


def fasttext(known, authors, unknown, folder, **settings):
    from fasttext import train_supervised

    visible = str.maketrans(" \t\n\r\f\v\0", "·→¶←↓↕∅")  # fastText splits on these
    tokens = re.compile(TOKEN).findall

    def line(text):
        return "\x1f".join(tokens(text)).translate(visible).replace("\x1f", " ")

    lines = [f"__label__{a} {line(text)}\n" for a, text in zip(authors, known, strict=True)]
    Random(0).shuffle(lines)  # it reads in order, and the corpora are sorted by author
    path = Path(folder, "train.txt")
    path.write_text("".join(lines), encoding="utf-8")
    model = train_supervised(str(path), thread=THREADS, verbose=0, **settings)
    labels, _ = model.predict([line(text) for text in unknown])
    return [int(best[0].removeprefix("__label__")) for best in labels]


PEERS = {"napkinXC": napkinxc, "LinearSVC": linear_svc, "fastText": fasttext}


def main(peer, settings, known_path, unknown_path):
    known, unknown = read_rows(Path(known_path)), read_rows(Path(unknown_path))
    names = sorted({row["author"] for row in known})
    numbers = {name: number for number, name in enumerate(names)}
    known_texts, unknown_texts = (
        [row["code"].replace("\r\n", "\n") for row in rows] for rows in (known, unknown)
    )
    authors = [numbers[row["author"]] for row in known]
    with TemporaryDirectory() as folder:
        answers = PEERS[peer](known_texts, authors, unknown_texts, folder, **json.loads(settings))
    print(json.dumps([names[number] for number in answers]))


if __name__ == "__main__":
    main(*sys.argv[1:])
