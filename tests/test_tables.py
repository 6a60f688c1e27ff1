import csv
import gzip
import json

import forms
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whowrote import InputError, Sample
from whowrote.corpus import limits
from whowrote.corpus.options import Reading
from whowrote.corpus.reader import read_corpus
from whowrote.corpus.tables import blocks, delimited
from whowrote.runtime.workers import Workers

CODE = "  puts(\"a, b; c\");\n\n\tx = '|'; // é"
ROWS = [["id", "author", "code"], ["007", "José", CODE], ["1.10", "010", "y" * 200_000]]
SAMPLES = (Sample(CODE, "José", "007"), Sample("y" * 200_000, "010", "1.10"))
JSON_LINES = "".join(json.dumps(dict(zip(ROWS[0], row, strict=True))) + "\n" for row in ROWS[1:])


def as_csv(rows=ROWS, **dialect):
    return forms.as_csv(rows, **dialect)


def read(folder, name, content, **options):
    path = forms.make(folder, {name: content}) / name
    return read_corpus(path, "optional", Workers(), Reading(**options))


FORMS = {
    "plain.csv": as_csv(),
    "SHOUTED.CSV": as_csv([[" ID", "Author ", "CODE"], *ROWS[1:]]),
    "semicolons.csv": as_csv(delimiter=";"),
    "tabs.tsv": as_csv(delimiter="\t"),
    "excel-hint.csv": "sep=;\n" + as_csv(delimiter=";"),
    "titled.csv": as_csv([["Code of the class, 2026"], [], *ROWS]),
    "title-with-commas.csv": "Submissions, code, week 3\n" + as_csv(),
    "empty-rows.csv": as_csv([ROWS[0], [], ROWS[1], ["", "", ""], ROWS[2], []]),
    "empty-columns.csv": as_csv([["", *row, "", ""] for row in ROWS]),
    "joined.csv": as_csv([*ROWS[:2], ROWS[0], ROWS[2]]),
    "bom.csv": as_csv(quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "utf-16.csv": as_csv().encode("utf-16"),
    "windows.csv": as_csv().encode("cp1252"),
    "packed.csv.gz": gzip.compress(as_csv().encode()),
    "plain.jsonl": JSON_LINES,
    "bom.jsonl": JSON_LINES.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "numbers.jsonl": JSON_LINES.replace('"1.10"', "1.10"),
    "commas.jsonl": JSON_LINES.replace("}\n", ", },\n"),
    "plain.parquet": forms.as_parquet(ROWS),
    "bytes.parquet": forms.as_parquet([ROWS[0], *([c.encode() for c in row] for row in ROWS[1:])]),
    "packed.jsonl.gz": gzip.compress(JSON_LINES.encode()),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_table_reads_alike(tmp_path, name):
    corpus = read(tmp_path, name, FORMS[name])
    assert (corpus.samples, corpus.skipped) == (SAMPLES, ())


@pytest.mark.parametrize("separator", ",;\t")
def test_a_line_of_code_is_never_taken_for_the_header(tmp_path, separator):
    codes = ["x = 1", "def f(\n  a, author, path, b\nauthor;code\n): pass", "y = 2"]
    table = as_csv([["id", "code"], *enumerate(codes)], delimiter=separator)
    assert [sample.code for sample in read(tmp_path, "t.csv", table).samples] == codes


def test_utf_8_is_not_mistaken_for_a_code_page_however_odd_the_text(tmp_path):
    name = "\x1b[32mJosé\x1b[0m"
    assert read(tmp_path, "t.csv", f"author,code\n{name},x\n").samples[0].author == name


def test_a_workbook(tmp_path):
    first = [["Code of the class"], [], [None, " Author", "CODE", "id"], [None, 7, CODE, "007"], []]
    book = forms.as_workbook([], first, [["Notes"]], [["author", "code"], [1.5, 12]])
    assert read(tmp_path, "t.xlsx", book).samples == (
        Sample(CODE, "7", "007"),
        Sample("12", "1.5", "row 2"),
    )


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl", "t.xlsx"])
def test_columns_under_other_names(tmp_path, name):
    row = {"Student ID": "ana", "author": "the teacher", "answer": "x"}
    rows = [list(row), list(row.values())]
    saved = {"t.csv": as_csv(rows), "t.jsonl": json.dumps(row), "t.xlsx": forms.as_workbook(rows)}
    columns = {"author": "student_id", "Code": "ANSWER"}
    assert read(tmp_path, name, saved[name], columns=columns).samples == (
        Sample("x", "ana", "row 1"),
    )
    with pytest.raises(InputError, match="no column `week`, which --column names"):
        read(tmp_path, name, saved[name], columns=columns | {"task": "week"})
    with pytest.raises(InputError, match="Cannot use --column student=author"):
        read(tmp_path, name, saved[name], columns={"student": "author"})


@pytest.mark.parametrize("is_packed", [True, False])
def test_a_path_may_name_an_archive_or_a_folder(tmp_path, is_packed):
    files = {"a.c": "x", "b.pdf": "y"}
    forms.make(
        *(tmp_path, {"a.zip": forms.zipped(files)}) if is_packed else (tmp_path / "a.zip", files)
    )
    corpus = read(tmp_path, "t.csv", "author,file,code\nana,a.zip,CS1\n", columns={"path": "file"})
    assert corpus.samples == (Sample("x", "ana", "a.zip/a.c", language="c"),)
    assert [entry.id for entry in corpus.skipped] == ["a.zip/b.pdf"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("shift", range(4))
def test_a_long_table_is_decoded_by_its_first_accents(tmp_path, monkeypatch, encoding, shift):
    for module in (blocks, delimited):
        monkeypatch.setattr(module, "BLOCK", 64)
    names = ["a" * (70 + shift), *["Zoë é"] * 30]
    table = as_csv([["author", "code"], *([name, "x"] for name in names)]).encode(encoding)
    assert [sample.author for sample in read(tmp_path, "t.csv", table).samples] == names


def test_optional_columns(tmp_path):
    text = "author,code,task,language,year,fold,other\nana,x,hw1,C++,2020,0,?\n"
    assert read(tmp_path, "t.csv", text).samples == (
        Sample("x", "ana", "row 1", "hw1", "cpp", "2020", "0"),
    )


def test_paths_are_relative_to_the_table_and_stay_in_its_folder(tmp_path):
    (tmp_path / "in/src").mkdir(parents=True)
    (tmp_path / "in/src/a.py").write_text("x = 1")
    (tmp_path / "secret.py").write_text("secret")
    paths = ["src\\a.py", "../secret.py", str(tmp_path / "secret.py"), "gone.py"]
    corpus = read(
        tmp_path / "in", "t.csv", as_csv([["author", "path"], *(["a", p] for p in paths)])
    )
    assert corpus.samples == (Sample("x = 1", "a", "src/a.py", language="python"),)
    assert [entry.reason for entry in corpus.skipped] == [
        *["its path leads out of the table's folder"] * 2,
        "unreadable (No such file or directory)",
    ]


def test_a_bad_row_costs_only_itself(tmp_path):
    bad = '{"author": "a", "code": "cut\n[1]\n{"author": "a"}\n{"code": "x"}\n'
    corpus = read(tmp_path, "t.jsonl", bad + JSON_LINES)
    assert corpus.samples == SAMPLES
    assert sorted(entry.reason for entry in corpus.skipped) == [
        "no author",
        "no text under `code` or `path`",
        *["not one whole JSON object"] * 2,
    ]


def test_code_that_spills_over_its_cell_is_not_read_in_part(tmp_path):
    corpus = read(tmp_path, "t.csv", "author,code\nana,f(a, b)\nben,g()\n")
    assert [entry.id for entry in corpus.skipped] == ["line 2"]


def test_repeated_ids_are_kept_apart(tmp_path):
    corpus = read(tmp_path, "t.csv", "id,code\n1,a\n1,b\n1 (2),c\n")
    assert [sample.id for sample in corpus.samples] == ["1", "1 (3)", "1 (2)"]
    assert "Repeated ids" in corpus.notes[0]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "student,source\na,b\n", "no column `code` or `path`.*student,source"),
        ("t.csv", "author,code,Code\na,b,c\n", "two columns `code`"),
        ("t.csv", 'author,code\na,b\na,"open\nb,c\n', "line 3: broken quoting"),
        ("t.csv", "author,code\n", "Found no code"),
        ("t.jsonl.gz", gzip.compress(JSON_LINES.encode())[:-30], "Cannot read"),
        ("t.jsonl.gz", "not packed", "Cannot read"),
        ("t.csv", as_csv().encode("utf-16-le"), "is not text"),
        ("t.xlsx", "PK", "Cannot read"),
    ],
    ids=range(8),
)
def test_a_bad_table_is_a_clear_error(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_unpacking_stops_at_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLE_BYTES", 10**6)
    with pytest.raises(InputError, match="over the limit"):
        read(tmp_path, "t.csv.gz", gzip.compress(b"x" * 10**7))


@given(
    st.lists(st.text("ab ,;|\t\n\"'é", min_size=1).filter(str.strip), min_size=1),
    st.sampled_from(",;\t"),
)
def test_any_code_survives_a_csv(tmp_path_factory, codes, separator):
    text = as_csv([["author", "code"], *(["a", code] for code in codes)], delimiter=separator)
    corpus = read(tmp_path_factory.mktemp("t"), "t.csv", text)
    for sample, code in zip(corpus.samples, codes, strict=True):
        # Outside quotes, spaces after a separator are padding.
        is_quoted = {"\n", '"', separator}.intersection(code)
        assert sample.code == (code if is_quoted else code.lstrip(" ")).rstrip()


CELLS = st.sampled_from(["", " ", "ana", "007", "x = 1", "a.c", "../a.c", "=1", "\n", "é"])


@given(
    st.sampled_from([("t.csv", as_csv), ("t.parquet", forms.as_parquet)]),
    st.lists(st.tuples(CELLS, CELLS, CELLS, CELLS), max_size=6),
)
def test_every_row_seen_is_used_or_skipped(tmp_path_factory, form, rows):
    rows = [("a", "x", "", "ana"), *(row for row in rows if "".join(row).strip())]
    table = form[1]([("id", "code", "path", "author"), *rows])
    entries = read(tmp_path_factory.mktemp("t"), form[0], table).entries
    assert len({entry.id for entry in entries}) == len(entries) == len(rows)


@given(
    st.sampled_from(["t.csv", "t.jsonl", "t.xlsx", "t.parquet", "t.csv.gz"]),
    st.binary(),
    st.sampled_from([b"", b"code,path\n", b"PK\3\4", b"PAR1"]),
)
def test_any_bytes_give_samples_or_a_clear_error(tmp_path_factory, name, content, header):
    try:
        corpus = read(tmp_path_factory.mktemp("t"), name, header + content)
    except InputError as error:
        assert name in str(error)
    else:
        assert corpus.samples
