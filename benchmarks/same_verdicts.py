"""One real class, students-c, in every form that users bring. Each must give the same verdicts.

python benchmarks/same_verdicts.py CORPORA
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import reader_from_arguments
from measure import print_header, print_row

import whowrote

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from forms import FORMS


def answers(corpus: object) -> dict[tuple[str, str], tuple[str, float | None]]:
    return {
        (re.search(r"\d{3}", one.author)[0], re.search(r"lab\d+-ex\d+", one.task)[0]): (
            one.verdict,
            one.score,
        )
        for one in whowrote.audit(corpus).results
    }


def main() -> None:
    rows = reader_from_arguments(__doc__)("students-c")
    samples = [whowrote.Sample(r["code"], r["author"], r["id"], r["task"], "c") for r in rows]
    expected = answers(samples)
    print_header("Form", "Submissions", "Other verdicts", "Other scores")
    has_failed = False
    for name, write in FORMS.items():
        with TemporaryDirectory() as folder:
            found = answers(write(samples, Path(folder)))
        verdicts, scores = (
            sum(found.get(key, (None, None))[n] != expected[key][n] for key in expected)
            for n in (0, 1)
        )
        print_row(name, len(found), verdicts, scores)
        has_failed |= bool(verdicts) or len(found) != len(expected)
    sys.exit(has_failed)


if __name__ == "__main__":
    main()
