import os
import subprocess

import pytest
from forms import make
from synthetic import program

import whowrote
from whowrote import InputError
from whowrote.cli import run
from whowrote.corpus.options import Reading
from whowrote.corpus.reader import read_corpus
from whowrote.runtime.workers import Workers

ANA, BEN = program(0, 0), program(1, 1)


class Repository:
    def __init__(self, root):
        self.root = root
        root.mkdir()
        self.git("init")

    def git(self, *arguments, name="Nobody"):
        alone = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        who = "-c", f"user.name={name}", "-c", f"user.email={name.lower()}@example.org"
        command = ["git", "-C", self.root, *who, *arguments]
        return subprocess.run(command, env=alone, check=True, capture_output=True, text=True).stdout

    def commit(self, name, files, message="Change"):
        make(self.root, files)
        self.git("add", "--all")
        self.git("commit", "-m", message, name=name)
        return self.git("rev-parse", "HEAD")


@pytest.fixture
def repo(tmp_path):
    repository = Repository(tmp_path / "repo")
    repository.commit("Ana", {"src/a b.c": ANA, "README.md": "x"})
    return repository


def read(path):
    return read_corpus(path, "optional", Workers(), Reading(git=True))


def owners(path):
    return {sample.id: sample.author for sample in read(path).samples}


def test_learning_from_a_repository(repo, tmp_path, capsys):
    for task in range(1, 4):
        for author, name in enumerate(["Ana", "Ben"]):
            repo.commit(name, {f"src/{name}{task}.c": program(author, task)})
    with pytest.raises(InputError, match=r"is a git repository.*Give --git"):
        whowrote.learn(repo.root)
    assert run(["learn", "--git", str(repo.root), "-o", str(tmp_path / "team.model")]) == 0
    [result] = whowrote.attribute(tmp_path / "team.model", whowrote.Sample(program(1, 9))).results
    assert result.candidates[0].author == "Ben"


def test_whitespace_renames_and_moves_change_no_owner(repo):
    repo.commit("Ben", {"src/a b.c": ANA.replace("\n", " \r\n").replace("(", " (")})
    repo.git("mv", "src/a b.c", "src/é.c")
    repo.commit("Ben", {})
    assert owners(repo.root) == {"src/é.c": "Ana"}
    repo.commit("Ana", {"src/two.c": program(0, 5) + program(0, 6)})
    repo.commit("Ben", {"src/two.c": program(0, 5), "src/moved.c": program(0, 6)})
    assert set(owners(repo.root / "src").items()) == {
        (name, "Ana") for name in ("é.c", "two.c", "moved.c")
    }


def test_others_lines_teach_nobody(repo):
    first, rest = ANA.split("\n", 1)
    repo.commit("Ben", {"src/a b.c": f"{first}\nint by_ben;\n{rest}"})
    [sample] = read(repo.root).samples
    assert (sample.author, sample.code) == ("Ana", ANA.rstrip())
    assert [sample.place_of(line) for line in (1, 2)] == [(None, 1), (None, 3)]


def test_a_shared_file_is_cut_by_function_or_skipped(repo):
    lines = [f"int line{n};\n" for n in range(40)]
    repo.commit("Ana", {"mixed.c": "".join(lines[::2])})
    repo.commit("Ben", {"src/a b.c": ANA + BEN, "mixed.c": "".join(lines)})
    corpus = read(repo.root)
    assert {sample.id: sample.code for sample in corpus.samples} == {
        "src/a b.c (Ana)": ANA.rstrip(),
        "src/a b.c (Ben)": BEN.rstrip(),
    }
    assert corpus.skipped[-1].reason == "no part of it is mostly one person's"


@pytest.mark.parametrize("is_committed", [True, False])
def test_mailmap_and_ignored_commits(repo, is_committed):
    repo.commit("ana2", {"b.c": program(0, 1)})
    renaming = repo.commit("Ben", {"src/a b.c": ANA.replace("\n", " /**/\n")})
    files = {".mailmap": "Ana <ana@example.org> <ana2@example.org>\n"}
    files[".git-blame-ignore-revs"] = f"# Formatting\n{renaming}{'0' * 40}\nabc123\n"
    path = repo.root
    make(path, files)
    if is_committed:
        repo.commit("Ben", {})
        repo.git("clone", "--bare", ".", path := path.parent / "bare.git")
    assert owners(path) == {"b.c": "Ana", "src/a b.c": "Ana"}


def test_bots_and_pairs_are_left_out(repo):
    repo.commit("dependabot[bot]", {"bot.c": BEN})
    repo.commit("Talbot", {"talbot.c": program(2, 2)}, "X\n\nCo-authored-by: Talbot <t@x.org>")
    repo.commit("Ben", {"pair.c": program(3, 3)}, "X\n\nCo-authored-by: Ana <ana@example.org>")
    assert owners(repo.root) == {"src/a b.c": "Ana", "talbot.c": "Talbot"}
    assert [entry.reason[:10] for entry in read(repo.root).skipped[1:]] == ["by bots", "group work"]


def test_a_shallow_clone_pins_nothing_on_its_last_committer(repo, tmp_path):
    repo.commit("Ben", {"b.c": BEN})
    repo.commit("Cy", {"c.c": program(2, 2)})
    repo.git("clone", "--depth=2", repo.root.as_uri(), tmp_path / "shallow")
    assert owners(tmp_path / "shallow") == {"c.c": "Cy"}
    assert "shallow clone" in read(tmp_path / "shallow").notes[0]


def test_nothing_that_the_repository_names_is_run(repo, tmp_path):
    repo.commit("Ben", {".gitattributes": "* filter=x diff=x\n", "b.c": BEN, "lost.c": "int lost;"})
    lost = repo.git("rev-parse", "HEAD:lost.c").strip()
    script = make(tmp_path, {"run.sh": f"#!/bin/sh\ntouch {tmp_path}/ran\n"}) / "run.sh"
    script.chmod(0o755)
    for key in (
        *("filter.x.clean", "filter.x.smudge", "diff.x.textconv", "diff.external", "gpg.program"),
        *("core.fsmonitor", "core.pager", "pager.config", "remote.origin.uploadpack"),
    ):
        repo.git("config", key, script)
    repo.git("config", "log.showSignature", "true")
    repo.git("config", "remote.origin.url", tmp_path)
    repo.git("config", "remote.origin.promisor", "true")
    (repo.root / ".git/objects" / lost[:2] / lost[2:]).unlink()
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert owners(repo.root) == {"src/a b.c": "Ana", "b.c": "Ben"}
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before
    with pytest.raises(subprocess.CalledProcessError):
        repo.git("blame", "HEAD", "--", "lost.c")
    assert (tmp_path / "ran").exists()  # so the traps were real


def test_what_is_no_repository_is_a_clear_error(tmp_path):
    for path in (make(tmp_path / "plain", {"a/a.c": ANA}), Repository(tmp_path / "new").root):
        with pytest.raises(InputError, match="no git repository with a commit"):
            read(path)


def test_the_roster_counts_before_ownership(repo, tmp_path):
    lines = [f"int line{n};\n" for n in range(40)]
    repo.commit("Ana", {"mixed.c": "".join(lines[::2])})
    repo.commit("arivas", {"mixed.c": "".join(lines)})
    roster = make(tmp_path, {"r.csv": "person,alias\nAna,arivas@example.org\n"}) / "r.csv"
    found = whowrote.inspect(repo.root, git=True, roster=roster)
    assert [(one.author, one.lines) for one in found.results if one.id == "mixed.c"] == [
        ("Ana", 40)
    ]


def test_a_team_is_not_one_persons_known_work(repo, tmp_path, known):
    repo.commit("Ben", {"b.c": BEN})
    with pytest.raises(InputError, match="must be one person's, but has Ana, Ben"):
        whowrote.verify(known[0], known=repo.root, population=known, git=True)
