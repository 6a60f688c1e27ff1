import csv
import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from synthetic import corpus, write_folder

from whowrote.cli import run

EXAMPLES = Path(__file__).parent.parent / "examples"
KNOWN, UNKNOWN = str(EXAMPLES / "known"), str(EXAMPLES / "unknown")
COMMAND = [sys.executable, "-m", "whowrote"]


@pytest.fixture
def cli(capsys):
    def call(*arguments, status=0):
        assert run(list(map(str, arguments))) == status
        return capsys.readouterr()

    return call


def test_the_example(cli):
    rows = [line.split()[:3] for line in cli("attribute", KNOWN, UNKNOWN).out.splitlines()[1:5]]
    assert rows == [
        ["anagrams.py", "attributed", "author-b"],
        ["brackets.py", "attributed", "author-c"],
        ["collatz.py", "attributed", "author-a"],
        ["hello.py", "not-enough-evidence", "-"],
    ]


def test_each_command_in_each_format(cli, tmp_path):
    model = tmp_path / "m.model"
    for arguments, count, keys in [
        (["inspect", KNOWN], 12, {"id", "author", "task", "language", "lines"}),
        (["learn", KNOWN, "-o", model], 3, {"author", "files"}),
        (["attribute", model, UNKNOWN], 4, {"id", "verdict", "author"}),
        (["evaluate", KNOWN, "--folds", "2"], 2, {"fold", "accuracy", "top5", "macro_f1"}),
    ]:
        answer = json.loads(cli(*arguments, "--format", "json").out)
        rows = list(csv.DictReader(cli(*arguments, "--format", "csv").out.splitlines()))
        header = cli(*arguments).out.splitlines()[0].split()
        assert list(answer) == ["results", "skipped", "summary"]
        assert len(answer["results"]) == len(rows) == count
        assert keys <= set(answer["results"][0]) & set(rows[0]) & set(header)


def test_csv_and_json_hold_the_same_candidates(cli):
    arguments = "attribute", KNOWN, UNKNOWN, "--top", "2", "--format"
    row = next(csv.DictReader(cli(*arguments, "csv").out.splitlines()))
    assert json.loads(cli(*arguments, "json").out)["results"][0]["candidates"] == [
        {"author": row[f"candidate_{n}"], "probability": float(row[f"probability_{n}"])}
        for n in (1, 2)
    ]


def test_per_author_results(cli):
    lines = cli("evaluate", KNOWN, "--per-author", "--format", "csv").out.splitlines()
    assert lines[:2] == ["author,tested,recall,precision,f1", "author-a,4,1.0,1.0,1.0"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["guess"],
        ["attribute", KNOWN],
        ["attribute", KNOWN, "nowhere"],
        ["attribute", KNOWN, UNKNOWN, "--top", "many"],
        ["attribute", UNKNOWN, KNOWN],
        ["learn", KNOWN],
        ["inspect", KNOWN, "--format", "xml"],
    ],
)
def test_bad_usage_is_one_line_and_status_2(cli, arguments):
    out, err = cli(*arguments, status=2)
    assert (out, err.count("\n"), err[:10]) == ("", 1, "whowrote: ")


def test_names_cannot_drive_a_terminal_or_a_spreadsheet(cli, tmp_path):
    names = ["=1+1", "\x1b[2J[red]x\u202e"]
    write_folder(
        [replace(s, id=f"{n}/a.c") for n, s in zip(names, corpus(2, 1), strict=True)], tmp_path
    )
    assert "\\x1b[2J[red]x\\u202e" in cli("inspect", tmp_path).out
    rows = csv.DictReader(cli("inspect", tmp_path, "--format", "csv").out.splitlines())
    assert [row["author"] for row in rows] == ["\\x1b[2J[red]x\\u202e", "'=1+1"]
    results = json.loads(cli("inspect", tmp_path, "--format", "json").out)["results"]
    assert {result["author"] for result in results} == set(names)


def test_output_is_utf_8_under_any_locale(tmp_path):
    (tmp_path / "t.csv").write_text("author,code\nZoë,x\n", encoding="utf-8")
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*COMMAND, "inspect", tmp_path / "t.csv"], env=environment)
    assert "Zoë" in out.decode()


def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "inspect", KNOWN], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_compiling_is_announced_on_the_first_run_alone(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    model = tmp_path / "m.model"
    first, second = (
        subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True, check=True)
        for arguments in (["learn", KNOWN, "-o", model], ["attribute", model, UNKNOWN])
    )
    assert (first.stderr.count(b"Compiling"), second.stderr) == (1, b"")


def test_a_terminal_gets_progress_and_the_output_stays_clean():
    screen, terminal = pty.openpty()
    command = [*COMMAND, "evaluate", KNOWN, "--format", "json"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as job:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux says that the terminal has closed
            while block := os.read(screen, 65536):
                shown += block
        assert json.load(job.stdout)["summary"]["accuracy"] == 1
    os.close(screen)
    assert b"Folds" in shown


def test_the_judging_commands_in_each_format(cli, tmp_path):
    samples = corpus(24, 4)
    samples[0] = replace(samples[0], code=corpus([99], 1)[0].code)
    tree = write_folder(samples, tmp_path / "class")
    one = tree / "a1/t0.c"
    for arguments, keys, words in [
        (["audit", tree], {"id", "author", "task", "files", "verdict", "score"}, "a0/t0.c  a0"),
        (["link", tree], {"author", "other", "score"}, "24 accounts"),
        (["segments", tree, one], {"first_line", "last_line", "author", "probability"}, "a1"),
        (
            ["verify", one, "--known", tree / "a1/t1.c", tree / "a1/t2.c", "--population", tree],
            {"known", "questioned", "verdict", "log10_lr"},
            "by 23 other authors",
        ),
    ]:
        results = json.loads(cli(*arguments, "--format", "json").out)["results"]
        rows = list(csv.DictReader(cli(*arguments, "--format", "csv").out.splitlines()))
        assert len(rows) == len(results)
        assert keys <= set(rows[0]) == set(results[0]) - {"evidence"}
        assert words in cli(*arguments).out
    assert "consistent  " not in cli("audit", tree).out
    assert cli("audit", tree, "--all").out.count("consistent  ") == 95
    assert "needs --population" in cli("verify", one, "--known", one, status=2).err
