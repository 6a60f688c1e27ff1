"""Classes with planted swaps, and the disguises that an audit must see through."""

import subprocess
import sys
from pathlib import Path
from random import Random
from shutil import which
from tempfile import TemporaryDirectory

from corpora import grouped

# Model-written, like the names below.
STARTER = """\
/* Programming I, laboratory exercises. Do not change the helpers below. */
#include <stdio.h>
#include <stdlib.h>

#define LINE_LIMIT 256

/* Stops the program with a message. */
static void fail(const char *message)
{
    fprintf(stderr, "error: %s\\n", message);
    exit(EXIT_FAILURE);
}

/* Reads one line into the buffer, and returns its length. */
static int read_line(char buffer[], int limit)
{
    int c, length = 0;

    while ((c = getchar()) != EOF && c != '\\n') {
        if (length == limit - 1) {
            fail("the line is too long");
        }
        buffer[length++] = c;
    }
    buffer[length] = '\\0';
    return length;
}

/* Write your solution here. */

"""
_SYLLABLES = ["an", "be", "ca", "do", "el", "fi", "go", "ha", "ir", "jo", "ka", "lu", "mi", "no"]
_HEADERS = [
    "/* {} {} */\n",
    "// Name: {}\n// Number: {}\n\n",
    "/*\n * Author: {} ({})\n */\n",
    "/*********************\n {}, no. {}\n*********************/\n",
]


def planted(rows: list[dict], share: float, seed: int) -> list[dict]:
    """Without every fifth author, whose work replaces `share` of the others' for the same task.

    Each row gets `source`: the id of the file planted there, or None.
    """
    random = Random(seed)
    authors = sorted(grouped(rows))
    random.shuffle(authors)
    removed = set(authors[::5])
    kept = [{**row, "source": None} for row in rows if row["author"] not in removed]
    supply = grouped((row for row in rows if row["author"] in removed), "task")
    for files in supply.values():
        random.shuffle(files)
    left = round(share * len(kept))
    for row in random.sample(kept, len(kept)):
        if left and not row["source"] and supply.get(row.get("task")):
            source = supply[row.get("task")].pop()
            row |= {"code": source["code"], "source": source["id"]}
            left -= 1
    return kept


def signed(rows: list[dict]) -> list[dict]:
    """Each student's name and number atop every file, in a form of their own."""

    def header(author: str) -> str:
        random = Random(author)
        name = " ".join("".join(random.sample(_SYLLABLES, 3)).title() for _ in range(2))
        return random.choice(_HEADERS).format(name, random.randrange(10_000, 99_999))

    return [{**row, "code": header(row["author"]) + row["code"]} for row in rows]


def with_starter(rows: list[dict]) -> list[dict]:
    return [{**row, "code": STARTER + row["code"]} for row in rows]


def formatted(rows: list[dict]) -> dict[str, str]:
    """By id, the code after clang-format with its default style."""
    program = which("clang-format", path=Path(sys.executable).parent) or "clang-format"
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.cpp") for number in range(len(rows))]
        for path, row in zip(paths, rows, strict=True):
            path.write_text(row["code"], encoding="utf-8")
        subprocess.run([program, "-i", "--style=LLVM", *paths], check=True)
        return {row["id"]: p.read_text("utf-8") for p, row in zip(paths, rows, strict=True)}
