"""Where attribution and audit fail: little code, time, rewrites, other languages, and adversaries.

python benchmarks/limits.py CORPORA
"""

import re
from collections.abc import Callable
from random import Random

from audit import audited, reviewed, share
from corpora import grouped, reader_from_arguments
from measure import print_header, print_row
from planting import formatted, planted

import whowrote

_AUTHORS = 150
_SEEDS = 5

Rows = list[dict]
Split = tuple[Rows, Rows]  # known and unknown
Read = Callable[[str], Rows]


def print_attribution(case: str, splits: list[Split]) -> None:
    pairs = []
    for known, unknown in splits:
        # Without languages, so that it answers where it would otherwise refuse to.
        found = whowrote.attribute(known, [{"code": row["code"]} for row in unknown])
        pairs += zip(found.results, (row["author"] for row in unknown), strict=True)
    shares = (
        share(
            result.candidates[0].author == author for result, author in pairs if result.candidates
        ),
        share(result.author == author for result, author in pairs),
        share(result.author not in (author, None) for result, author in pairs),
        share(result.verdict == "none-of-these" for result, _ in pairs),
    )
    authors = len(grouped(splits[0][0]))
    print_row(case, f"{authors:,}", f"{len(pairs):,}", *(f"{part:.1%}" for part in shares))


def held_out(rows: Rows, files: int, seed: int) -> Split:
    """Of the authors with the most files, one unknown file each and so many known ones."""
    random = Random(seed)
    ranked = sorted(grouped(rows).values(), key=len, reverse=True)[:_AUTHORS]
    drawn = [random.sample(own, min(len(own), files + 1)) for own in ranked]
    return [row for own in drawn for row in own[1:]], [own[0] for own in drawn]


def excerpt(row: dict, size: int) -> dict:
    start = Random(row["id"]).randint(0, max(len(row["code"]) - size, 0))
    return row | {"code": row["code"][start : start + size]}


def with_originals(java: Rows, rewrites: Rows) -> Rows:
    """Each rewrite under the id of the file that it was made from."""
    ids = {(row["author"], row["task"]): row["id"] for row in java}
    return [r | {"id": ids[key]} for r in rewrites if (key := (r["author"], r["task"])) in ids]


def print_attributions(read: Read) -> None:
    java, c, contest = read("gcj-java"), read("gcj-c"), read("gcj-cpp")
    for files in 1, 2, 4, 8:
        print_attribution(f"Java, {files} known", [held_out(java, files, s) for s in range(_SEEDS)])
    splits = [held_out(java, 8, seed) for seed in range(_SEEDS)]
    for size in 1000, 400, 150:
        short = [(known, [excerpt(row, size) for row in unknown]) for known, unknown in splits]
        print_attribution(f"Java, 8 known, excerpts of {size:,} characters", short)

    firsts = {name: min(int(row["year"]) for row in own) for name, own in grouped(c).items()}
    since = grouped((row | {"gap": int(row["year"]) - firsts[row["author"]]} for row in c), "gap")
    lasting = {row["author"] for gap in since if gap for row in since[gap]}
    known = [row for row in since[0] if row["author"] in lasting]
    for words, gaps in ("1 year", [1]), ("2 to 3 years", [2, 3]), ("4 years or more", range(4, 13)):
        later = [row for gap in gaps for row in since.get(gap, [])]
        print_attribution(f"C, {words} after the known work", [(known, later)])

    rewrites = {row["id"]: row for row in with_originals(java, read("gcj-java-rewritten"))}
    splits = [held_out([r for r in java if r["id"] in rewrites], 8, s) for s in range(_SEEDS)]
    print_attribution("Java, before a rewrite", splits)
    rewritten = [(known, [rewrites[row["id"]] for row in unknown]) for known, unknown in splits]
    print_attribution("Java, after GPT-4o's rewrite", rewritten)

    tasks = grouped(read("gcj-cpp-formatted"), "task").items()
    splits = [([row for row in contest if row["task"] != task], rows) for task, rows in tasks]
    print_attribution("C++, other tasks from gcj-cpp-formatted", splits)

    corpora = [grouped(rows) for rows in (java, c, read("gcj-python"))]
    splits = []
    for one in corpora:
        for other in corpora:
            if one is not other and (both := sorted(one.keys() & other.keys())):
                names = [*both, *sorted(one.keys() - set(both))][:_AUTHORS]
                known = [row for name in names for row in one[name]]
                splits.append((known, [row for name in both for row in other[name]]))
    people = len({row["author"] for _, unknown in splits for row in unknown})
    print_attribution(f"Another language, by {people} people", splits)


def by_classmates(rows: Rows, seed: int) -> Rows:
    """A classmate writes it and hands in nothing for that task, so there is no copy to find."""
    random = Random(seed)
    rows = planted(rows, 0, seed)
    gone = set()
    for row in random.sample(rows, round(0.03 * len(rows))):
        free = [r for r in rows if r["task"] == row["task"] and not r["source"] and r is not row]
        ghost = random.choice(free)
        row |= {"code": ghost["code"], "source": ghost["id"]}
        gone.add(ghost["id"])
    return [row for row in rows if row["source"] or row["id"] not in gone]


def copied_from(rows: Rows, seed: int) -> Rows:
    """A classmate hands in the file with a line added. What counts here is the honest original."""
    random, rows = Random(seed), planted(rows, 0, seed)
    for own in grouped(rows, "task").values():
        drawn = random.sample(own, 2 * round(0.03 * len(own)))
        for original, copy in zip(drawn[::2], drawn[1::2], strict=True):
            copy["code"], original["source"] = original["code"] + "\nint added;", original["id"]
            copy["is_copy"] = True
    return rows


def imitating(rows: Rows, seed: int) -> Rows:
    """The ghostwriter takes the top of one of the student's files, and their indentation."""

    def indent(code: str) -> str:
        found = re.search(r"\n([ \t]+)\S", code)
        return found[1] if found else "\t"

    rows = planted(rows, 0.03, seed)
    for own in grouped(rows).values():
        model = next((row["code"] for row in own if not row["source"]), "")
        top = "".join(re.findall(r"(?m)^(?:#|using |typedef ).*\n", model))
        for row in filter(lambda row: row["source"], own):
            old, new = indent(row["code"]), indent(model)
            body = re.sub(r"(?m)^(?:#include|using ).*\n", "", row["code"])
            row["code"] = top + re.sub(
                r"(?m)^[ \t]+", lambda m, a=old, b=new: m[0].replace(a, b), body
            )
    return rows


def always_formatted(rows: Rows, codes: dict[str, str], seed: int) -> Rows:
    return [row | {"code": codes[row["source"] or row["id"]]} for row in planted(rows, 0.03, seed)]


def regular_ghost(rows: Rows, seed: int, *, trusted: bool) -> Rows:
    """Five students hand in one outsider's work each for every task but the first."""
    random, kept = Random(seed), planted(rows, 0, seed)
    students, everyone = grouped(kept), grouped(rows)
    ghosts = random.sample(sorted(everyone.keys() - students.keys()), 5)
    first = min(row["task"] for row in rows)
    for student, ghost in zip(random.sample(sorted(students), 5), ghosts, strict=True):
        work = {row["task"]: row for row in everyone[ghost] if row["task"] != first}
        for row in students[student]:
            if source := work.get(row["task"]):
                row |= {"code": source["code"], "source": source["id"]}
            elif row["task"] != first:
                kept.remove(row)
    return [row | {"trusted": trusted and row["task"] == first} for row in kept]


def with_rewrites(java: Rows, rewrites: dict[str, dict], seed: int) -> Rows:
    rows = [row | {"source": None} for row in java if row["id"] in rewrites]
    rows = [row for own in Random(seed).sample(list(grouped(rows).values()), 200) for row in own]
    for row in Random(seed).sample(rows, round(0.03 * len(rows))):
        row |= {"code": rewrites[row["id"]]["code"], "source": row["id"]}
    return rows


def print_audit(case: str, make: Callable[..., Rows], *given: object, **options: bool) -> None:
    runs = audited(make(*given, seed, **options) for seed in range(_SEEDS))
    rows = [row for run in runs for row in run]
    swaps = [row for row in rows if row["source"]]
    verdicts = "review", "layout-changed", "consistent"
    shares = [share(row["verdict"] == verdict for row in swaps) for verdict in verdicts]
    honest = reviewed(row for row in rows if not row["source"] and "is_copy" not in row)
    print_row(case, len(swaps), *(f"{part:.1%}" for part in (*shares, honest)))


def print_audits(read: Read) -> None:
    java = read("gcj-java")
    rewrites = {row["id"]: row for row in with_originals(java, read("gcj-java-rewritten"))}
    print_audit("Java: GPT-4o rewrites the student's own file", with_rewrites, java, rewrites)
    for name in "gcj-cpp", "students-c":
        rows = read(name)
        print_audit(f"{name}: a classmate writes it", by_classmates, rows)
        print_audit(f"{name}: honest work that a classmate copied", copied_from, rows)
        print_audit(f"{name}: the ghostwriter imitates", imitating, rows)
        print_audit(f"{name}: everyone uses a formatter", always_formatted, rows, formatted(rows))
        print_audit(f"{name}: always the same ghostwriter", regular_ghost, rows, trusted=False)
        print_audit(f"{name}: the same, with one trusted task", regular_ghost, rows, trusted=True)


def main() -> None:
    read = reader_from_arguments(__doc__)
    print_header(
        "Case", "Authors", "Files", "Top-1", "Named rightly", "Named wrongly", "none-of-these"
    )
    print_attributions(read)
    print()
    print_header("Case", "Files", "review", "layout-changed", "consistent", "Honest files: review")
    print_audits(read)


if __name__ == "__main__":
    main()
