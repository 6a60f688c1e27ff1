"""Running git on a repository that is not trusted.

Its configuration can name commands to run, and remotes to fetch from. So git works in an empty
repository of our own, which borrows only the objects.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from whowrote.corpus.walk.members import leads_outside
from whowrote.runtime.errors import InputError

_IGNORE_REVS = ".git-blame-ignore-revs"
_HASH = re.compile(rb"^[ \t]*([0-9a-fA-F]{64}|[0-9a-fA-F]{40})\b", re.M)


class GitError(InputError):
    """Its message is git's own."""


@dataclass(frozen=True)
class Repository:
    """Its HEAD is the original's."""

    scratch: Path
    prefix: str  # of the folder that was asked for, within it
    cut_off: frozenset[str]  # the commits at which a shallow clone ends
    ignored: frozenset[str] = frozenset()

    @property
    def ignore_revs(self) -> Path:
        return self.scratch / "ignore-revs"

    def run(self, *arguments: str) -> bytes:
        mailmap = f"mailmap.file={self.scratch / 'mailmap'}"
        return _git(self.scratch, "--git-dir=.", "-c", mailmap, *arguments)


@contextmanager
def opened(folder: Path) -> Iterator[Repository]:
    asked = (
        "--show-prefix",
        "--show-object-format",
        "--git-path",
        "objects",
        "--git-path",
        "shallow",
    )
    try:  # these two only read, whatever the configuration says
        lines = os.fsdecode(_git(folder, "rev-parse", *asked, "--verify", "HEAD")).split("\n")
        setting = _git(folder, "config", "--default=", "--get", "blame.ignoreRevsFile")
    except GitError as error:
        raise InputError(f"{folder} is no git repository with a commit: {error}") from error
    prefix, hashing, objects, shallow, head = lines[:5]
    top = folder.joinpath(*[".."] * prefix.count("/")).resolve()
    ends = _contents(folder / shallow, (folder / shallow).parent.resolve())
    with TemporaryDirectory(prefix="whowrote-") as name:
        scratch = Path(name)
        _git(scratch, "init", "--quiet", "--bare", "--template=", f"--object-format={hashing}")
        (scratch / "objects/info/alternates").write_bytes(bytes((folder / objects).resolve()))
        (scratch / "refs/heads/main").write_text(head)
        (scratch / "HEAD").write_text("ref: refs/heads/main")
        (scratch / "mailmap").write_bytes(_contents(top / ".mailmap", top))
        found = Repository(scratch, prefix, _hashes(ends))
        if ends:
            (scratch / "shallow").write_bytes(ends)
        else:
            with suppress(GitError):  # it only makes blame a third quicker
                found.run("commit-graph", "write", "--reachable")
        lists = [_contents(top / one, top) for one in (_IGNORE_REVS, os.fsdecode(setting).strip())]
        with suppress(GitError):  # most have none
            lists.append(found.run("cat-file", "blob", f"HEAD:{_IGNORE_REVS}"))
        ignored = _hashes(b"\n".join(lists))
        found.ignore_revs.write_text("".join(f"{commit}\n" for commit in sorted(ignored)))
        yield replace(found, ignored=ignored)


def _contents(file: Path, within: Path) -> bytes:
    return file.read_bytes() if file.is_file() and not leads_outside(file, within) else b""


def _hashes(text: bytes) -> frozenset[str]:
    return frozenset(found.decode().lower() for found in _HASH.findall(text))


def _git(folder: Path, *arguments: str) -> bytes:
    # By its full path: on Windows a `git.exe` in the folder would be found first.
    program = shutil.which("git")
    if program is None:
        raise InputError("--git needs the program git, which is not installed.")
    environment = {name: value for name, value in os.environ.items() if name[:4] != "GIT_"} | {
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_ALLOW_PROTOCOL": "",
        "GIT_NO_LAZY_FETCH": "1",
        "GIT_LITERAL_PATHSPECS": "1",
        "LC_ALL": "C",
    }
    done = subprocess.run(
        [program, "-C", folder, "-c", "safe.directory=*", *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=environment,
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise GitError(said.removeprefix("fatal: "))
    return done.stdout
