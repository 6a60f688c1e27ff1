"""The traps of each export."""

import json

import pytest
from forms import as_csv, make, tarred, zipped

import whowrote
from whowrote import InputError


def read(root, *tasks, **options):
    """Each task is its files' names. Gives what each file became, and the notes."""
    paths = [root / f"hw{n}.zip" for n in range(1, len(tasks) + 1)]
    for path, files in zip(paths, tasks, strict=True):
        path.write_bytes(zipped(files if isinstance(files, dict) else {n: n for n in files}))
    found = whowrote.inspect(paths, **options)
    fates = {result.id: result.author for result in found.results}
    fates |= {entry.id: f"skipped: {entry.reason}" for entry in found.skipped}
    return fates, " ".join(found.summary.notes)


def authors(root, *tasks, **options):
    fates, _ = read(root, *tasks, **options)
    prefixes = [f"hw{n + 1}.zip/" * (len(tasks) > 1) for n in range(len(tasks))]
    return [fates[p + name] for p, files in zip(prefixes, tasks, strict=True) for name in files]


def test_canvas(tmp_path):
    first = [
        "rivasana_40117_9920031_maze.py",
        "rivasana_40117_9920032_maze-1.py",
        "rivasana_40117_9920033_README",
        "de_la_cruz李_LATE_40233_9920458_12_345_maze.py",
        "okaforben_40234_text.html",
        "rivasana_50000_9920999_maze.py",
    ]
    assert authors(tmp_path, first, ["smithana_40117_9930031_sort.py"]) == [
        *["smithana (40117)"] * 2,
        "skipped: not source code",
        "de_la_cruz李 (40233)",
        "skipped: a text entry or a link, not a file",
        "rivasana (50000)",
        "smithana (40117)",
    ]


@pytest.mark.parametrize("others", [[], ["ben_40233_9920001_a.py"]])
def test_canvas_names_may_end_in_a_number(tmp_path, others):
    names = [f"stu_{n}_40{n}_9920{n}_a.py" for n in (101, 102)]
    assert authors(tmp_path, names + others)[:2] == ["stu_101 (40101)", "stu_102 (40102)"]


@pytest.mark.parametrize(
    "name", ["anon_k3Qz9_9920901_maze.py", "Participant_88123_assignsubmission_file/maze.py"]
)
def test_anonymous_ids_are_not_joined_across_tasks(tmp_path, name):
    fates, notes = read(tmp_path, [name], [name])
    assert len(set(fates.values())) == 2
    assert "Anonymous" in notes


def test_files_sorted_into_authors_folders_are_no_export(tmp_path):
    names = ["ana/rivas_40117_9920031_a.py", "ana/rivas_40117_9920032_b.py", "ben/o_7_9920_a.py"]
    assert authors(tmp_path, names) == ["ana", "ana", "ben"]


@pytest.mark.parametrize("name", ["lab_1_2026_{}.py", "run_{}_2026_final.py"])
def test_two_numbers_in_a_name_are_not_enough_for_canvas(tmp_path, name):
    assert authors(tmp_path, [name.format(n) for n in range(1, 5)]) == [None] * 4


def test_a_pattern_matches_the_name_that_the_student_gave(tmp_path):
    names = ["a_1_9001_maze.py", "b_2_9002_MAZE-1.py", "b_2_9003_other.py"]
    assert authors(tmp_path, names, include="maze.py") == [
        *["a (1)", "b (2)"],
        "skipped: not chosen by --include",
    ]


def test_moodle_namesakes_need_a_roster(tmp_path):
    first = [f"Ana Rivas_{n}_assignsubmission_file/a.py" for n in (1, 2)]
    second = ["Ana Rivas_3_assignsubmission_file/a.py", "Ben_4_assignsubmission_file/a.py"]
    with pytest.raises(InputError, match=r"Two people.*--roster.*Ana Rivas_1, .*_2, Ana Rivas_3"):
        read(tmp_path, first, second)
    rows = [("alias", "person"), ("Ana Rivas_1", "Ana A"), ("2", "Ana B"), ("Ana Rivas_3", "Ana B")]
    roster = make(tmp_path, {"roster.csv": as_csv([*rows, ("4", "Cy")])}) / "roster.csv"
    assert authors(tmp_path, first, second, roster=roster) == ["Ana A", "Ana B", "Ana B", "Ben"]


def gradescope(*submissions):
    about = "".join(
        f"submission_{n}:\n  :submitters:\n"
        + "".join(f"  - :name: {p[0]}\n    :sid: {p[1]}\n    :email: {p[2]}\n" for p in people)
        + f"  :created_at: 2026-02-0{9 - n} 18:04:11.123456000 -08:00\n"
        for n, people in enumerate(submissions)
    )
    files = {f"submission_{n}/a.py": f"x = {n}" for n in range(len(submissions))}
    return files | {"submission_metadata.yml": about}


def test_gradescope(tmp_path):
    ana, ben = ("Ana", "007", "a@x.org"), ("Ben", "null", "B@x.org")
    found = authors(tmp_path, gradescope([ana], [ben], [ana, ben], [ana], [("No", "7", "")]))
    assert found[:5] == [
        "Ana (007)",
        "Ben (b@x.org)",
        "skipped: group work, which shows no one's own style: Ana (007), Ben (b@x.org)",
        "skipped: an earlier attempt",
        "No (7)",
    ]


def test_gradescope_does_not_join_people_by_a_stand_in_number(tmp_path):
    files = gradescope([("Ana", "N/A", "a@x.org")], [("Ben", "N/A", "b@x.org")])
    assert authors(tmp_path, files)[:2] == ["Ana (a@x.org)", "Ben (b@x.org)"]


@pytest.mark.parametrize("text", ["", "[", "- a", "submission_0: {}", "a: !!python/name:os.system"])
def test_a_broken_gradescope_list_is_a_clear_error(tmp_path, text):
    with pytest.raises(InputError, match=r"submission_metadata\.yml does not list"):
        read(tmp_path, {"submission_0/a.py": "x", "submission_metadata.yml": text})


def test_blackboard(tmp_path):
    names = [
        "Lab_3_a_rivas_attempt_2026-02-03-18-04-11_my_attempt_2.py",
        "Lab_3_a_rivas_attempt_2026-02-03-18-04-11.txt",
        "Lab_3_a_rivas_attempt_2026-02-02-19-04-11_maze.py",
        "Lab_3_ben_attempt_2026-02-03-18-04-11_maze.py",
        "Lab_3_ben_attempt_2026-02-04-18-04-11_report.pdf",
    ]
    assert authors(tmp_path, names) == [
        *["a_rivas", "skipped: a receipt", "skipped: an earlier attempt"],
        *["ben", "skipped: not source code"],
    ]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Feb 3, 2026 1159 AM", "Feb 3, 2026 1201 PM"),
        ("Feb 3, 2026 1230 AM", "Feb 3, 2026 604 AM"),
        ("Feb 3, 2026 9:04 PM", "Feb 3, 2026 10_04 PM"),
        ("30 March 2026 604 PM", "01 April 2026 604\u202fAM"),
    ],
)
def test_brightspace_takes_the_later_attempt(tmp_path, earlier, later):
    names = [f"40117-88201 - Ana Rivas-Li - {time} - a - b.py" for time in (earlier, later)]
    assert authors(tmp_path, names) == ["skipped: an earlier attempt", "Ana Rivas-Li (40117)"]


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [
        ((1, 2, 1, 2), ["Ana (1)", "Ben (2)"] * 2),
        ((1, 1, 2, 2), ["Ana", "Ben"] * 2),
        ((1, 2, 2, 3), ["Ana", "Ben"] * 2),
    ],
)
def test_brightspace_numbers_are_checked_against_names(tmp_path, numbers, expected):
    people = zip(numbers, ["Ana", "Ben"] * 2, strict=True)
    names = [f"{n}-8 - {name} - Feb 3, 2026 604 PM/a.py" for n, name in people]
    assert authors(tmp_path, names[:2], names[2:]) == expected


@pytest.mark.parametrize("folder", ["lab-3-submissions", "renamed"])
def test_classroom_logins_keep_their_hyphens(tmp_path, folder):
    names = [f"{folder}/lab-3-ben-{last}/a.py" for last in ("okafor", "li")]
    assert authors(tmp_path, names) == ["ben-okafor", "ben-li"]


@pytest.mark.parametrize("include", [None, ["*.json", "*.py"]])
def test_icpc_never_opens_the_accounts(tmp_path, monkeypatch, include):
    row = {"id": 5, "team_id": 12, "problem_id": "A", "language_id": "python3", "time": "x"}
    files = {"submissions.json": json.dumps([row]), "accounts.json": "secret"}
    files |= {"teams.json": '[{"id": "12", "name": "Owls"}]', "problems/A/answer.py": "x"}
    make(tmp_path, files | {"submissions/5/files.zip": zipped({"a.py": "x = 1"})})
    opened = []
    monkeypatch.setattr("builtins.open", lambda p, *a, o=open: opened.append(str(p)) or o(p, *a))
    [result] = whowrote.inspect(tmp_path, include=include).results
    assert (result.author, result.task, result.language) == ("Owls (12)", "A", "python")
    assert opened
    assert not [path for path in opened if "accounts" in path]


def test_progsnap_goes_by_order_and_says_what_is_missing(tmp_path):
    events = [
        ["Order", "SubjectID", "ProblemID", "EventType", "CodeStateID"],
        *([10, "007", "1", "Submit", "b"], [9, "007", "1", "Submit", "a"]),
        *([11, "8", "1", "Run.Program", "b"], [12, "9", "1", "Submit", "gone"]),
    ]
    states = as_csv([["CodeStateID", "Code"], ["a", "old"], ["b", "new\nnew"]])
    make(tmp_path, {"MainTable.csv": as_csv(events), "CodeStates/CodeStates.csv": states})
    found = whowrote.inspect(tmp_path / "MainTable.csv")
    assert [(result.author, result.lines) for result in found.results] == [("007", 2), ("8", 2)]
    assert ("a code state that the data set lacks", "9") in {
        (entry.reason, entry.author) for entry in found.skipped
    }


def test_code_jam_dump(tmp_path):
    rows = [
        ["file", "flines", "full_path", "round", "task", "username", "year"],
        ["1", "old", "g/1.PYTHON3", "r", "t", "ana", "2019"],
        ["2", "n\0e\0w" * 50_000, "g/2.PYTHON3", "r", "t", "ana", "2019"],
        ["A.CPP", "x", "g/A.CPP", "r", "u", "ben", "2012"],
        ["a.out", "x", "g/a.out", "r", "u", "ben", "2012"],
    ]
    make(tmp_path, {"dump/gcj.csv.tar.bz2": tarred({"gcj.csv": as_csv(rows)}, "bz2")})
    found = whowrote.inspect(tmp_path / "dump")
    assert [(r.id, r.language) for r in found.results] == [
        ("g/2.PYTHON3", "python"),
        ("g/A.CPP", "cpp"),
    ]
    assert [entry.reason for entry in found.skipped] == ["an earlier attempt", "not source code"]


@pytest.mark.parametrize("given", ["data", "data/train.csv", "data.zip"])
def test_ai_soco(tmp_path, given):
    files = {"data/train.csv": "uid,pid\n0,17\n1,18\n", "data/train/17": "a", "data/train/18": "b"}
    make(tmp_path, files | {"data.zip": zipped(files)})
    assert [(r.id, r.author, r.language) for r in whowrote.inspect(tmp_path / given).results] == [
        ("train/17", "0", "cpp"),
        ("train/18", "1", "cpp"),
    ]


def test_a_whole_export_is_not_one_persons_known_work(tmp_path, known):
    path = make(tmp_path, {"hw.zip": zipped({"a_1_9001_x.c": "a", "b_2_9002_x.c": "b"})}) / "hw.zip"
    with pytest.raises(InputError, match="must be one person's"):
        whowrote.verify(known[0], known=path, population=known)


CANVAS_PAIR = {"rivasana_40117_9920031_a.c": "a", "vandycklukasz_40118_9920032_a.c": "b"}


def test_a_list_of_names_alone_matches_those_of_canvas(tmp_path):
    make(tmp_path, {"roster.csv": "name\nAna Rivas\nŁukasz van Dyck\n"})
    found = whowrote.inspect(make(tmp_path / "hw1", CANVAS_PAIR), roster=tmp_path / "roster.csv")
    assert [result.author for result in found.results] == ["Ana Rivas", "Łukasz van Dyck"]


def test_a_name_in_the_other_order_is_someone_else(tmp_path):
    make(tmp_path, {"roster.csv": "name\nWei Li\n"})
    found = whowrote.inspect(whowrote.Sample("x", "Li Wei"), roster=tmp_path / "roster.csv")
    assert found.results[0].author == "Li Wei"


def test_a_roster_whose_ids_have_slipped_is_refused(tmp_path):
    make(tmp_path, {"roster.csv": "name,id\nAna Rivas,40118\nXin Wu,40117\n"})
    with pytest.raises(InputError, match="gives the id of 'rivasana' to Xin Wu"):
        whowrote.inspect(make(tmp_path / "hw1", CANVAS_PAIR), roster=tmp_path / "roster.csv")
