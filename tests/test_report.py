"""What a report's bytes hold. test_browser.py has how it behaves."""

import csv
import hashlib
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from forms import FORMS, make
from synthetic import corpus, program

import whowrote
from whowrote import InputError, Sample

NAMES = [
    f"{first} {last}"
    for first in ("Zoë", "Ben", "Ximena", "Kwame")
    for last in ("Rivas", "Okafor", "Qi-Lund", "Nakamura")
]
WORDS = {word.lower() for name in NAMES for word in re.findall(r"\w{3,}", name)}


def signed(sample):
    number = int(sample.author[1:])
    name, friend = NAMES[number], NAMES[(number + 5) % 16]
    code = program(100, 2) if sample.id == "a3/t2.c" else sample.code
    code = f"// {name}, with {friend}\n{code}"
    code += f'int {name.split()[1][:4]}_{number}_only = puts("{{{name}}}");'
    return replace(sample, author=name, code=code, id=f"{name}/{sample.task}.c")


CLASS = list(map(signed, corpus(16, 4)))
STUDENT = NAMES[3]


def words_in(path):
    return set(re.findall(r"[^\W\d_]+", path.read_text(encoding="utf-8").lower()))


@pytest.mark.parametrize("form", ["Canvas", "Gradescope", "Moodle", "CSV"])
def test_a_case_names_no_classmate_and_has_none_of_their_code(tmp_path, form):
    copy = replace(CLASS[0], author=STUDENT, task="t9", id="copy.c")
    paths = FORMS[form]([*CLASS, copy], tmp_path)
    whowrote.audit(paths, case=STUDENT.lower(), report=tmp_path / "case.html")
    text = (tmp_path / "case.html").read_text(encoding="utf-8")
    assert words_in(tmp_path / "case.html") & WORDS == {"zoë", "nakamura"}
    assert set(re.findall(r"_(\d+)_only", text)) <= {"3", "0"}  # the second is in the copy
    assert not [name for name in NAMES if name in text and name != STUDENT]
    assert all(part in text for part in ("Questions to ask", "Innocent", "Against the verdict"))


def test_pseudonyms_hide_every_name_and_last(tmp_path):
    paths = FORMS["Gradescope"](CLASS, tmp_path / "Rivas")
    report, key = tmp_path / "r.html", tmp_path / "key.csv"

    def names():
        with key.open(encoding="utf-8") as file:
            return {
                r["name"]: r["pseudonym"] for r in csv.DictReader(file) if r["kind"] == "author"
            }

    whowrote.audit(paths, report=report, pseudonyms=key, exclude="Okafor*")
    first = names()
    assert not words_in(report) & WORDS
    assert "0040003" not in report.read_text(encoding="utf-8")
    assert len(first) == 16
    assert all(pseudonym in report.read_text(encoding="utf-8") for pseudonym in first.values())
    assert {stat.S_IMODE(path.stat().st_mode) for path in (report, key)} == {0o600}
    whowrote.audit(paths, report=report, pseudonyms=key)
    assert names() == first
    key.unlink()
    whowrote.audit(paths, report=report, pseudonyms=key)
    assert not set(names().values()) & set(first.values())


VERBS = {
    "attribute": lambda **o: whowrote.attribute(CLASS[1:], CLASS[0], **o),
    "segments": lambda **o: whowrote.segments(CLASS[1:], CLASS[0], **o),
    "verify": lambda **o: whowrote.verify(
        CLASS[0], known=CLASS[1:4], population=corpus(24, 3), **o
    ),
    "link": lambda **o: whowrote.link(CLASS, **o),
    "evaluate": lambda **o: whowrote.evaluate(CLASS, folds=2, **o),
}


@pytest.mark.parametrize("verb", VERBS)
def test_every_report_takes_pseudonyms(tmp_path, verb):
    VERBS[verb](report=tmp_path / "open.html")
    VERBS[verb](report=tmp_path / "r.html", pseudonyms=tmp_path / "key.csv")
    assert words_in(tmp_path / "open.html") & WORDS
    assert not words_in(tmp_path / "r.html") & WORDS


def test_the_record_has_what_it_takes_to_repeat(tmp_path):
    paths = FORMS["CRLF and junk"](CLASS, tmp_path)
    whowrote.audit(paths, report=tmp_path / "r.html", false_flag_rate=0.0321)
    text = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert hashlib.sha256(paths[0].read_bytes()).hexdigest() in text
    assert all(part in text for part in (whowrote.__version__, "0.0321", "report.pdf"))


def test_a_report_is_not_read_as_code(tmp_path):
    make(tmp_path, {sample.id: sample.code for sample in CLASS})
    whowrote.link(tmp_path, report=tmp_path / STUDENT / "r.html")
    assert [entry.reason for entry in whowrote.inspect(tmp_path).skipped] == ["generated"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"report": "mine.txt"}, "is not a whowrote report"),
        ({"report": "r.html", "pseudonyms": "mine.txt"}, "no column `pseudonym`"),
        ({"report": "r.html", "pseudonyms": "r.html"}, "kept apart"),
        ({"pseudonyms": "key.csv"}, "Give --report"),
        ({"case": STUDENT}, "Give --report"),
        ({"report": "r.html", "case": "Ben Rivass"}, "No one author .* There are Ben Rivas"),
    ],
)
def test_a_bad_request_loses_nothing(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(make(tmp_path, {"mine.txt": "mine"}))
    with pytest.raises(InputError, match=message):
        whowrote.audit(CLASS, **options)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.txt": "mine"}


@pytest.mark.parametrize(
    ("label", "code"),
    [
        ("patelpriya (1005)", "// with Priya Patel, or patel priya, or Priya"),
        ("patelpriya (1005)", "int priya_total, PatelSum; // thanks to priya, C:/Users/patel"),
        ("obrienuma (1005)", "// with O'Brien, and Uma"),
        ("Łukasz Wójcik", "// Lukasz"),
        ("Wei Li", "// from W. Li, see from_Li.py"),
        ("José Núñez", "int nunez_sum, JoseSolver; // Jose Nunez"),
        ("Grace Park", "// graceparksol.py"),
    ],
)
def test_a_case_blots_out_a_name_however_it_is_written(tmp_path, label, code):
    own = [replace(s, code=f"{s.code}{code}\nlong kept;") for s in corpus(8, 3)[:3]]
    others = [replace(s, author=s.author.replace("a1", "Will Long")) for s in corpus(8, 3)[3:]]
    others = [replace(s, code=f"{s.code}long a;") for s in others]
    whowrote.audit([*own, *others, Sample("x", label)], case="a0", report=tmp_path / "r.html")
    named = {"priya", "patel", "li", "nunez", "jose", "josesolver", "graceparksol"}
    named |= {"patelsum", "brien", "uma", "lukasz"}
    text = (tmp_path / "r.html").read_text(encoding="utf-8")
    data = text.partition('id="data">')[2].partition("</script>")[0]
    assert not named.intersection(re.findall(r"[a-z]+", data.lower()))
    assert "long kept" in data


def test_the_order_of_rows_does_not_give_the_key_away(tmp_path):
    tiny = [Sample("x", name, name, "t9") for name in NAMES]
    whowrote.audit(CLASS + tiny, report=tmp_path / "r.html", pseudonyms=tmp_path / "key.csv")
    with (tmp_path / "key.csv").open(encoding="utf-8") as file:
        real = {row["pseudonym"]: row["name"] for row in csv.DictReader(file)}
    text = (tmp_path / "r.html").read_text(encoding="utf-8")
    listed = [real[name] for name in re.findall(r'\["([\w-]+)","t9"', text)]
    assert sorted(listed) == sorted(NAMES) != listed


def test_a_case_about_a_copy_says_what_that_does_not_show(tmp_path):
    copy = replace(CLASS[0], author=STUDENT, task="t9", id="copy.c")
    whowrote.audit([*CLASS, copy], case=NAMES[0], report=tmp_path / "r.html")
    assert "Someone else copied" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_case_blots_out_all_that_the_roster_knows(tmp_path):
    roster = "name,id,email\nBen Rivas,s7700013,bri23@uni.edu\nDee Quist,s7700099,dq@uni.edu\n"
    make(tmp_path, {"roster.csv": roster})
    said = "// s7700013 bri23@uni.edu, bri23, and Quist\n"
    samples = [replace(s, code=said + s.code) for s in CLASS]
    report = tmp_path / "r.html"
    whowrote.audit(samples, roster=tmp_path / "roster.csv", case=STUDENT, report=report)
    assert not re.search("7700013|bri23|Quist", report.read_text(encoding="utf-8"))


@pytest.mark.parametrize("label", ["rivasana (40117)", "Ana Rivas"])
def test_pseudonyms_hide_an_authors_own_name_in_identifiers(tmp_path, label):
    said = "#define ANA_RIVAS_H\n#pragma region Ana Rivas\nint ana_total, rivasCount;\n"
    own = [replace(s, author=label, code=said + s.code) for s in corpus([0], 3)]
    report = tmp_path / "r.html"
    whowrote.audit(own + corpus(range(1, 8), 3), report=report, pseudonyms=tmp_path / "key.csv")
    assert not words_in(report) & {"ana", "rivas", "rivascount"}
    assert {"region", "total"} <= words_in(report)


def test_runs_at_once_share_one_key(tmp_path):
    def report(number):
        whowrote.link(CLASS, report=tmp_path / f"{number}.html", pseudonyms=tmp_path / "key.csv")
        text = (tmp_path / f"{number}.html").read_text(encoding="utf-8")
        return set(re.findall(r"\b[A-Z][a-z]{5}-\d\d\b", text))

    with ThreadPoolExecutor(3) as pool:
        shown = set().union(*pool.map(report, range(3)))
    with (tmp_path / "key.csv").open(encoding="utf-8") as file:
        assert set() < shown <= {row["pseudonym"] for row in csv.DictReader(file)}


def test_a_verb_refuses_a_keyword_that_it_lacks_and_answers_with_its_own_class(tmp_path):
    with pytest.raises(TypeError, match="keyword argument 'report'"):
        whowrote.learn(CLASS, report=tmp_path / "r.html")
    assert isinstance(whowrote.link(CLASS), whowrote.Linking)
