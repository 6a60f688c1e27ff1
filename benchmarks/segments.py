"""`segments` on files into which one function by another known author was spliced.

python benchmarks/segments.py CORPORA
"""

from collections import Counter
from random import Random

from corpora import grouped, reader_from_arguments
from measure import print_header, print_row

import whowrote
from whowrote.corpus.masks import squeezed
from whowrote.corpus.text import clean_code
from whowrote.languages.functions import cut

_AUTHORS, _FILES, _HELD_OUT = 150, 9, 2
_LEAST_LINES = 15
_SEEDS = 5


def functions(row: dict) -> list[tuple[int, int]]:
    pieces = cut(row["code"], row["language"])
    return [(piece.first_line - 1, piece.last_line) for piece in pieces if piece.is_function]


def spliced(held_out: list[dict], known: list[dict], random: Random) -> list[dict]:
    """Each long function that is not in the known work goes after one of another author's."""
    seen = b"\n".join(squeezed(row["code"]) for row in known)
    hosts = [row for row in held_out if functions(row)]
    files = []
    for donor in held_out:
        lines = donor["code"].split("\n")
        bodies = [lines[start:stop] for start, stop in functions(donor)]
        bodies = [b for b in bodies if len(b) >= _LEAST_LINES and squeezed("".join(b)) not in seen]
        if bodies:
            body = random.choice(bodies)
            host = random.choice([row for row in hosts if row["author"] != donor["author"]])
            place, lines = random.choice(functions(host))[1], host["code"].split("\n")
            code = "\n".join([*lines[:place], "", *body, *lines[place:]])
            rows = range(place + 2, place + 2 + len(body))
            files.append(host | {"id": donor["id"], "code": code, "donor": donor, "rows": rows})
    return files


def trial(rows: list[dict], seed: int, *, as_model: bool) -> Counter[str]:
    random = Random(seed)
    ranked = sorted(grouped(rows).values(), key=lambda own: (-len(own), own[0]["author"]))
    drawn = [random.sample(own, min(len(own), _FILES)) for own in ranked[:_AUTHORS]]
    known = [row for own in drawn for row in own[_HELD_OUT:]]
    held_out = [row | {"code": clean_code(row["code"])} for own in drawn for row in own[:_HELD_OUT]]
    files = {file["id"]: file for file in spliced(held_out, known, random)}
    strangers = [random.choice(own) for own in ranked[_AUTHORS:][:_AUTHORS]]
    asked = [*files.values(), *strangers]
    found = whowrote.segments(whowrote.learn(known) if as_model else known, asked)
    counts = Counter(spliced=len(files))
    for segment in found.results:
        file, lines = files.get(segment.id), range(segment.first_line, segment.last_line + 1)
        if file is None:
            kind, author, size = "stranger", None, len(lines)
            counts[kind] += size
        elif file["rows"][len(file["rows"]) // 2] in lines:
            kind, author, size = "spliced", file["donor"]["author"], 1
        else:
            kind, author, size = "host", file["author"], len(lines)
            counts[kind] += size
        if segment.author:
            counts[f"{kind} {'right' if segment.author == author else 'wrong'}"] += size
    return counts


def print_trials(name: str, rows: list[dict], *, as_model: bool = False) -> None:
    counts = sum((trial(rows, seed, as_model=as_model) for seed in range(_SEEDS)), Counter())
    kinds = "spliced right", "spliced wrong", "host right", "host wrong", "stranger wrong"
    shares = (f"{counts[kind] / counts[kind.split()[0]]:.1%}" for kind in kinds)
    print_row(name, "a model" if as_model else "the corpus", f"{counts['spliced']:,}", *shares)


def main() -> None:
    read = reader_from_arguments(__doc__)
    print_header(
        "Corpus", "Known as", "Functions", "Named rightly", "Named wrongly",
        "Other lines: rightly", "Other lines: wrongly", "Strangers' lines named",
    )  # fmt: skip
    for name in "gcj-java", "gcj-cpp":
        for as_model in False, True:
            print_trials(name, read(name), as_model=as_model)


if __name__ == "__main__":
    main()
