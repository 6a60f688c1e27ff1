"""Layouts, patterns, rosters and the course's file."""

import json
import re

import pytest
from forms import as_csv, as_workbook, make, zipped
from hypothesis import given, settings
from hypothesis import strategies as st
from synthetic import STARTER, corpus, write_folder

import whowrote
from whowrote import InputError, Sample
from whowrote.cli import run


def labels(root, names, given=("",), **options):
    make(root, {name: name for name in names})
    found = whowrote.inspect([root / path for path in given], **options)
    return [(result.author, result.task) for result in found.results]


GRID = [(author, task) for task in ("hw1", "hw2") for author in ("ana", "ben")]


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("{t}/{a}/a.c", None),
        ("course/{t}/{t}/{a}/src/a.c", None),
        ("{t}/{a}.c", None),
        ("{a}/{t}/a.c", None),
        ("{a}/{t}.c", None),
        ("{t}/{a}/src/a.c", "{task}/{author}/**"),
        ("wrapper/{t}/{a}/a.c", "{task}/{author}/**"),
        ("wrapper/{t}/{a}/a.c", "wrapper\\{task}\\{author}"),
        ("{t}/{a}.C", "{task}/{author}.c"),
        ("{t}/{a}.c", "'{task}/{author}.*'"),
        ("x/{a}-{t}.c", "**/{author}-{task}.c"),
        ("{t}/{t}_{a}/a.c", "{task}/{task}_{author}/"),
    ],
)
def test_where_the_labels_are(tmp_path, name, layout):
    names = [name.format(a=author, t=task) for author, task in GRID]
    assert sorted(labels(tmp_path, names, layout=layout)) == sorted(GRID)


def test_beside_tasks_every_folder_is_a_task_in_any_spelling(tmp_path):
    names = ["a/HW 1/x.c", "a/hw2/x.c", "a/maze/x.c", "b/hw_01/x.c", "b/hw2/x.c"]
    assert [task for _, task in labels(tmp_path, names)] == ["HW 1", "hw2", "maze", "hw2", "HW 1"]


@pytest.mark.parametrize(
    "name", ["{t}/section{s}/{a}/a.c", "{t}/The {t} Maze/{a}.c", "{t}/Maze{t}x/{a}/a.c"]
)
def test_a_folder_around_authors_is_no_author(tmp_path, name):
    grid = [(author, task) for task in "xy" for author in ("ana", "ben", "cy")]
    names = [name.format(a=a, t=t, s="AB"[a == "ben"]) for a, t in grid]
    assert sorted(labels(tmp_path, [*names, "x/solution/a.c"], "xy")) == sorted(grid)


@pytest.mark.parametrize("verb", [whowrote.audit, whowrote.learn])
def test_authors_given_as_paths_are_refused(tmp_path, verb):
    make(tmp_path, {f"{author}/{task}/a.c": author + task for author, task in GRID})
    with pytest.raises(InputError, match="hw1, hw2 are read as the authors, but look like tasks"):
        verb(sorted(tmp_path.iterdir()))


def test_a_layout_reaches_into_archives_and_accounts_for_the_rest(tmp_path):
    make(tmp_path, {"a.zip": zipped({"hw1/ana.zip": zipped({"a.c": "x"}), "grade.py": "y"})})
    found = whowrote.inspect(tmp_path / "a.zip", layout="{task}/{author}/**")
    assert [(r.author, r.task) for r in found.results] == [("ana", "hw1")]
    assert found.skipped[0].reason == "does not match --layout {task}/{author}/**"


def test_a_layout_that_fits_two_ways_says_so(tmp_path):
    make(tmp_path, {"de_la_cruz_hw1.c": "x"})
    [note] = whowrote.inspect(tmp_path, layout="{author}_{task}").summary.notes
    assert "as 'de_la_cruz', and not 'de'" in note


@pytest.mark.parametrize(
    "layout", ["", "**", "{student}/**", "{author}/{tsk}", "{author}" + "*a" * 9]
)
def test_a_bad_layout_is_a_clear_error(tmp_path, layout):
    with pytest.raises(InputError, match="Cannot use --layout"):
        whowrote.inspect(tmp_path, layout=layout)


def test_audit_refuses_a_tree_that_is_likely_the_other_way_round(tmp_path):
    make(tmp_path, {f"{task}/s{n}/a.c": f"{n}" for task in ("maze", "sort") for n in range(12)})
    with pytest.raises(InputError, match=r"reads two ways.*'\{task\}/\{author\}'.*'\{author\}/"):
        whowrote.audit(tmp_path)
    assert whowrote.audit(tmp_path, layout="{task}/{author}").summary.authors == 12


def test_a_tasks_only_folder_is_its_only_author(tmp_path):
    names = ["hw1/ana/src/a.c", "hw1/ana/test/b.c", "hw2/ana/a.c", "hw2/ana/b.c"]
    assert labels(tmp_path, names, ["hw1", "hw2"]) == [("ana", "hw1")] * 2 + [("ana", "hw2")] * 2


def test_paths_named_like_tasks_are_tasks_for_every_command(tmp_path):
    make(tmp_path, {f"hw{s.task[1:]}/{s.author}.c": s.code for s in corpus(5, 3)})
    assert whowrote.link(sorted(tmp_path.iterdir())).summary.accounts == 5


def test_authors_own_folders_are_not_taken_for_tasks(tmp_path):
    with pytest.raises(InputError, match="Found no authors"):
        whowrote.learn(sorted(write_folder(corpus(3, 3), tmp_path).iterdir()))


def test_a_class_is_not_one_persons_known_work(tmp_path, known):
    write_folder(known, tmp_path)
    with pytest.raises(InputError, match="must be one person's"):
        whowrote.verify(known[0], known=tmp_path, population=tmp_path)


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({}, ["A.PY", "b.c", "tests/t.py"]),
        ({"include": "*.py"}, ["A.PY", "tests/t.py"]),
        ({"include": ["*.py"], "exclude": ["tests/"]}, ["A.PY"]),
        ({"exclude": ["ana\\b.c", "t.*"]}, ["A.PY"]),
        ({"include": ["*.txt", "*.xml"]}, ["c.txt", "d.xml"]),
        ({"include": "vendor/"}, ["vendor/v.py"]),
    ],
)
def test_include_and_exclude(tmp_path, options, kept):
    names = ["A.PY", "b.c", "c.txt", "d.xml", "tests/t.py", "vendor/v.py", "venv/x.py"]
    found = whowrote.inspect(make(tmp_path, {f"ana/{name}": name for name in names}), **options)
    assert [result.id for result in found.results] == [f"ana/{name}" for name in kept]
    assert len(found.skipped) == len(names) - len(kept)


def test_language_overrides(tmp_path):
    found = whowrote.inspect([make(tmp_path, {"a/x.c": "x"}), Sample("y", "b")], language="C++")
    assert found.summary.languages == {"cpp": 2}


PEOPLE = [Sample(name, name) for name in ("arivas", "007", "José@x.org", "tutor1", "other")]
ALIASES = [
    ("Person", "Alias", "Role"),
    *(("Ana", "ARivas", ""), ("Ana", "007", "student")),
    *(("José", "josé@x.org", ""), ("Tim", "tutor1", "TA")),
]
CLASS_LIST = [
    ("First name", "Surname", "ID number", "Email address", "GitHub username", "Staff", "Grade"),
    ("Ana", "", "007", "", "arivas", "no", "other"),
    *(("", "José", "7", "josé@x.org", "", "", ""), ("Tim", "", "", "", "x; tutor1", "x", "")),
]
ROSTERS = {
    "a.csv": as_csv(ALIASES),
    "windows.csv": ("Class of 2026\r\n\r\n" + as_csv(ALIASES, delimiter=";")).encode("cp1252"),
    "unicode.txt": as_csv(ALIASES, delimiter="\t").encode("utf-16"),
    "list.csv": as_csv(CLASS_LIST).encode("utf-8-sig"),
    "list.xlsx": as_workbook([["Notes"]], CLASS_LIST),
}


@pytest.mark.parametrize("name", ROSTERS)
def test_a_roster_joins_aliases_and_leaves_out_staff(tmp_path, name):
    found = whowrote.inspect(PEOPLE, roster=make(tmp_path, ROSTERS) / name)
    assert [result.author for result in found.results] == ["Ana", "Ana", "José", "other"]
    assert [entry.reason for entry in found.skipped] == ["by staff: Tim"]
    assert found.summary.notes == ("Not on the roster, so kept as they are: other.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2\n", "no column `person` or `name`"),
        ("person,alias\n", "names nobody"),
        ("person,alias\nAna,007\nBen,007\n", "gives '007' to Ana, Ben"),
        ("name,alias,email\nAna,,a@x\nAna,,b@x\n", "two rows for 'Ana'"),
        ("person,alias\nRivas, Ana,007\n", "line 2, is malformed"),
    ],
)
def test_a_roster_that_is_unclear_is_an_error(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        whowrote.inspect(PEOPLE, roster=make(tmp_path, {"r.csv": text}) / "r.csv")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name,username,partner username\nAna,a,b\n", ["Ana", "b"]),
        ("name,id\nWei Li,a\nWei Li,b\n", ["Wei Li (a)", "Wei Li (b)"]),
        ("identifier,github_username,name\ns1,a,Alex\ns2,b,Alex\n", ["s1", "s2"]),
        ("name,id,roles\nAna,a,Student\nTim,b,Teacher\n", ["Ana"]),
    ],
)
def test_class_lists_as_platforms_give_them(tmp_path, text, expected):
    roster = make(tmp_path, {"r.csv": text}) / "r.csv"
    found = whowrote.inspect([Sample("x", "a"), Sample("y", "b")], roster=roster)
    assert [result.author for result in found.results] == expected


def test_a_roster_that_joins_two_who_did_one_task_gets_a_note(tmp_path):
    roster = make(tmp_path, {"r.csv": "person,alias\nAna,a;b\n"}) / "r.csv"
    found = whowrote.inspect([Sample(n, n, task="t") for n in "ab"], roster=roster)
    assert "two accounts that did the same task: Ana" in found.summary.notes[0]


def test_inspect_shows_what_a_user_must_check(tmp_path, capsys):
    files = {f"hw{s.task[1:]}/{s.author}/a.c": STARTER + s.code for s in corpus(12, [2, 10])[1:]}
    make(
        tmp_path, files | {"hw2/a0/a.pdf": "x", "hw2/Rivas, Ana/a.c": "x", "hw10/ana rivas.c": "y"}
    )
    assert run(["inspect", str(tmp_path / "hw2"), str(tmp_path / "hw10")]) == 0
    out = capsys.readouterr().out
    assert re.search(r"author +hw2 +hw10\nRivas, Ana +1 +-\na0 +0 +1\n", out)
    assert re.search(r"Layout of .*hw10: \{author\}/\*\*", out)
    assert re.search(r"Left out \d+\.\d% of the code as starter code", out)
    assert "'Rivas, Ana' and 'ana rivas' were read as different authors" in out
    assert "hw2/a0/a.pdf: not source code" in out


@pytest.fixture
def course(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    make(tmp_path, {f"hw{s.task[1:]}/{s.author}/a.c": s.code for s in corpus(5, 3)})

    def call(text, *arguments, status=0):
        make(tmp_path, {"whowrote.toml": text.encode("utf-8-sig")})
        assert run([*arguments, "--format", "json"]) == status
        out, err = capsys.readouterr()
        return json.loads(out)["summary"] if out else err

    return call


def test_a_course_file_stands_for_the_arguments(course):
    text = (
        'corpus = "hw*"\nexclude = ["a4/"]\ncolumn = {author = "x"}\n[audit]\nfalse-flag-rate = 0.1'
    )
    summary = course(text, "audit")
    assert (summary["submissions"], summary["false_flag_rate"]) == (12, 0.1)
    assert course(text, "inspect")["files"] == 12
    typed = course(text, "audit", "hw0", "hw1", "--false-flag-rate", "0.2", "--exclude", "x")
    assert (typed["submissions"], typed["false_flag_rate"]) == (10, 0.2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("corpus = hw1", "is not TOML"),
        ('corpus = "lab*"', "matches nothing"),
        ('corpus = "hw*"\nroster = ["a", "b"]', "several values under `roster`"),
        ("top = 3", "has `top` at the top"),
        ('corpus = "hw*"\n[audit]\nrate = 3', "rate"),
        ('corpus = "hw*"\n[audit]\nfalse-flag-rate = "low"', "low"),
    ],
)
def test_a_bad_course_file_is_a_clear_error(course, text, message):
    assert message in course(text, "audit", status=2).splitlines()[-1]


PIECES = [
    *("ana", "ben", "hw1", "hw2", "src", "é", " ", ".", "..", "_", "-", " - ", "/", "/", "/", "\\"),
    *("_40117", "_9920031_", "_LATE", "anon_k3Qz9", "_text.html", "_7_assignsubmission_file"),
    *("_attempt_2026-02-03-18-04-11", "_attempt_2026-19-99-18-04-11", "submission_1", "\n", "\x1b"),
    *("1-2 - A - Feb 3, 2026 604 PM", "1-2 - B - Xyz 99, 2026 9999 PM", "-submissions", "lab-3-"),
    *("submission_metadata.yml", "submissions.json", "submissions", "__MACOSX", "pyvenv.cfg"),
    *(".py", ".py", ".c", ".txt", ".zip", ".ipynb", ".csv", "MainTable.csv", "CodeStates"),
]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join)
LAYOUTS = st.lists(st.sampled_from(["{author}", "{task}", "/", "*", "**", "_", "?", "(", ".c"]))


@settings(max_examples=400)
@given(
    st.sets(NAMES.filter(lambda name: name[-1] not in "/\\"), min_size=1, max_size=8),
    st.none() | LAYOUTS.map("".join),
    st.booleans(),
)
def test_every_file_seen_is_used_or_skipped(tmp_path_factory, names, layout, as_task):
    path = tmp_path_factory.getbasetemp() / "any.zip"
    path.write_bytes(zipped(dict.fromkeys(names, "x = 1")))
    try:
        found = whowrote.inspect([] if as_task else path, trusted=[path] * as_task, layout=layout)
    except InputError as error:
        assert re.match(r"Found no code|Cannot use --layout|.*\.(yml|json|csv)", str(error), re.S)
    else:
        assert len({entry.id for entry in (*found.results, *found.skipped)}) == len(names)
        assert len(found.results) + len(found.skipped) == len(names)


def class_of(*tasks):
    return {f"{task}/{name}/main.c": name + task for task in tasks for name in ("ana", "ben", "cy")}


@pytest.mark.parametrize(("folder", "late"), [("late", ["ana"]), ("by mail", ["ana", "ben"])])
def test_a_folder_of_latecomers_is_no_author(tmp_path, folder, late):
    files = class_of("hw1", "hw2") | {"hw2/dee/main.c": "dee"}
    files |= {f"hw2/{folder}/{name}/main.c": files.pop(f"hw2/{name}/main.c") for name in late}
    grid = whowrote.inspect(sorted(make(tmp_path, files).iterdir())).summary.grid
    assert grid == {"dee": {"hw2": 1}} | {n: {"hw1": 1, "hw2": 1} for n in ("ana", "ben", "cy")}


def test_a_task_that_is_given_twice_counts_once(tmp_path):
    files = class_of("hw1", "hw2")
    files |= {name.replace("hw2", "hw2 (1)"): code for name, code in class_of("hw2").items()}
    found = whowrote.inspect(sorted(make(tmp_path, files).iterdir()))
    assert (found.summary.files, found.summary.tasks) == (6, 2)
    assert [entry.reason for entry in found.skipped] == ["in a second copy of a task: hw2"] * 3


@pytest.mark.parametrize("no", ["no", "0", None])
def test_of_a_task_that_is_given_twice_the_trusted_copy_stays(no):
    marks = ("hw1", no), ("exam", "yes")
    samples = [
        Sample(name, name, task=task, trusted=mark) for task, mark in marks for name in "abc"
    ]
    assert {result.task for result in whowrote.inspect(samples).results} == {"exam"}
