"""What git knows: the files, who made each commit, and which commit made each line."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from whowrote.corpus.git.repository import Repository
from whowrote.corpus.item import Item, Person
from whowrote.corpus.text import clean_label

_BOT = re.compile(
    r"\[bot\]|(^|[-_]|(ci|build|release|deploy|sync) )bot($|@)|^actions?@github\.com"
    r"|^(dependabot|renovate|greenkeeper|github[- ]actions?|pre-commit-ci)\b",
    re.I,
)
_BLAMED = re.compile(rb"^([0-9a-f]{40,64}) \d+ \d+.*\n(?:[^\t].*\n)*\t(.*\n)", re.M)
_KINDS = {"120000": "a link", "160000": "a submodule; give its own folder"}


class Commit(NamedTuple):
    author: Person | str  # or else why its lines are nobody's
    time: str


def files_of(repository: Repository) -> Iterator[Item]:
    listing = repository.run("ls-tree", "-r", "-l", "-z", f"HEAD:{repository.prefix}")
    for line in os.fsdecode(listing).split("\0")[:-1]:
        about, _, path = line.partition("\t")
        mode, _, _, size = about.split()
        yield Item(tuple(path.split("/")), reason=_KINDS.get(mode), size=_number(size))


def commits_of(repository: Repository) -> dict[str, Commit]:
    fields = "%H", "%aN", "%aE", "%aI", "%an", "%ae", "%(trailers:key=Co-authored-by,valueonly)"
    log = repository.run("log", "-z", f"--format={'%n'.join(fields)}", "HEAD", "--")
    commits = {}
    for record in log.decode(errors="replace").split("\0")[:-1]:
        commit, name, email, time, own_name, own_email, *helpers = record.split("\n")
        selves = f"{name} <", f"{own_name} <", f"<{email}>", f"<{own_email}>"
        author: Person | str = Person(clean_label(name) or email, email=email.lower())
        if commit in repository.cut_off:
            author = "older than the shallow clone's history"
        elif commit in repository.ignored:
            author = "from commits that blame is to ignore"
        elif _BOT.search(name) or _BOT.search(email):
            author = "by bots"
        elif any(one and not any(own in one for own in selves) for one in helpers):
            author = "group work, by its commits' co-authors"
        commits[commit] = Commit(author, time)
    return commits


def blame(repository: Repository, path: str) -> tuple[list[str], bytes]:
    """The commit of each line, and the file. Changes of whitespace and moves count for nothing."""
    options = "-w", "-M", "-C", "--no-textconv", f"--ignore-revs-file={repository.ignore_revs}"
    output = repository.run(
        "blame", "--porcelain", *options, "HEAD", "--", repository.prefix + path
    )
    lines = _BLAMED.findall(output)
    return [commit.decode() for commit, _ in lines], b"".join(line for _, line in lines)


def _number(size: str) -> int:
    return int(size) if size.isdecimal() else 0
