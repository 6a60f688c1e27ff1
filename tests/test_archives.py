import gzip
import io
import tarfile
import zipfile

import pytest
from forms import as_csv, as_notebook, make, tarred, zipped
from hypothesis import given
from hypothesis import strategies as st
from synthetic import program

import whowrote
from whowrote import InputError
from whowrote.corpus import limits
from whowrote.corpus.reader import read_corpus
from whowrote.runtime.workers import Workers

GOOD = {"ana/a.c": "int a;", "ben/b.c": "int b;"}


def fates(path, **options):
    found = whowrote.inspect(path, **options)
    return {r.id: r.author for r in found.results} | {e.id: e.reason for e in found.skipped}


def with_flags(data, change):
    """The zip with the flags of its one member changed, in both places."""
    data = bytearray(data)
    for at in (7, data.rindex(b"PK\1\2") + 9):
        flags = change(data[at - 1] | data[at] << 8)
        data[at - 1 : at + 1] = flags.to_bytes(2, "little")
    return bytes(data)


PACKED = {
    "a.zip": zipped(GOOD),
    "bzip2.zip": zipped(GOOD, zipfile.ZIP_BZIP2),
    "lzma.zip": zipped(GOOD, zipfile.ZIP_LZMA),
    "windows.zip": zipped({name.replace("/", "\\"): code for name, code in GOOD.items()}),
    "a.tar": tarred({f"./{name}": code for name, code in GOOD.items()}, ""),
    "x.tar-1.gz": tarred(GOOD),
    "a.tbz2": tarred(GOOD, "bz2"),
    "download.bin": zipped(GOOD),
    "renamed.py": tarred(GOOD, "xz"),
}


@pytest.mark.parametrize("name", PACKED)
def test_an_archive_is_known_by_its_content(tmp_path, name):
    assert fates(make(tmp_path, PACKED) / name) == {"ana/a.c": "ana", "ben/b.c": "ben"}


def test_utf_8_names_that_the_zip_does_not_mark(tmp_path):
    data = with_flags(zipped({"José/a.c": "x"}), lambda flags: flags & ~0x800)
    assert fates(make(tmp_path, {"mac.zip": data}) / "mac.zip") == {"José/a.c": "José"}


def test_a_bad_archive_costs_only_itself(tmp_path):
    whole = zipped({"a.c": program(0, 0)})
    bad = {
        "ana/cut.zip": whole[:-30],
        "ana/flipped.zip": whole[:60] + b"\xff\xff" + whole[62:],
        "ana/secret.zip": with_flags(whole, lambda flags: flags | 1),
        "ana/empty.zip": zipped({}),
        "ana/one.c.gz": gzip.compress(b"int x;"),
        "ana/report.docx": whole,
        "ana/cut.tgz": tarred({"a.c": "int x;", "b.c": "".join(map(str, range(50_000)))})[:20_000],
    }
    found = fates(make(tmp_path, GOOD | bad))
    assert {name: fate.split(",")[0] for name, fate in found.items()} == {
        **{"ana/a.c": "ana", "ben/b.c": "ben", "ana/cut.tgz/a.c": "ana"},
        **dict.fromkeys(
            ["ana/cut.zip", "ana/flipped.zip/a.c", "ana/one.c.gz"], "a corrupt archive"
        ),
        **dict.fromkeys(["ana/cut.tgz", "ana/cut.tgz/b.c"], "a corrupt archive"),
        "ana/secret.zip/a.c": "in an encrypted archive",
        "ana/empty.zip": "an empty archive",
        "ana/report.docx": "not source code",
    }


def test_no_path_in_an_archive_leads_outside(tmp_path):
    secret = make(tmp_path, {"secret.c": "secret"}) / "secret.c"
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for kind in (tarfile.SYMTYPE, tarfile.LNKTYPE):
            info = tarfile.TarInfo(f"link{kind.decode()}.c")
            info.type, info.linkname = kind, str(secret)
            archive.addfile(info)
    listing = as_csv([["author", "path"], ["a", "a.c"], ["b", "../secret.c"], ["c", str(secret)]])
    escapes = {"../up.c": "x", "/root.c": "x", "C:\\drive.c": "x", "ana/links.tar": data.getvalue()}
    make(tmp_path, {"a.zip": zipped(GOOD | escapes)})
    make(tmp_path, {"b.zip": zipped({"list.csv": listing, "a.c": "int a;"})})
    before = set(tmp_path.rglob("*"))
    corpus = read_corpus([tmp_path / "a.zip", tmp_path / "b.zip"], "optional", Workers())
    assert {sample.code for sample in corpus.samples} == {"int a;", "int b;"}
    assert sorted(entry.reason for entry in corpus.skipped) == [
        *["a link in an archive"] * 2,
        *["its path leads out of the archive"] * 3,
        *["its path leads to no file in the input"] * 2,
    ]
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_one_name_twice_in_a_zip_is_two_files(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("ana/a.c", "one")
        archive.writestr("ana/a.c", "two")
    assert list(fates(tmp_path / "a.zip")) == ["ana/a.c", "ana/a.c (2)"]


def test_nesting_stops_at_the_limit(tmp_path):
    data = zipped({"a.c": "x"})
    for _ in range(limits.MAX_NESTING):
        data = zipped({"a.c": "x", "in.zip": data})
    found = list(fates(make(tmp_path, {"ana/a.zip": data})).values())
    assert found == ["ana"] * 5 + ["nested deeper than the limit of 5 archives"]


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("MAX_FILES", "5 files"),
        ("MAX_ARCHIVES", "5 archives"),
        ("MAX_CODE_BYTES", "of code"),
        ("MAX_UNPACKED_BYTES", "unpacked"),
    ],
)
def test_an_input_past_a_limit_is_refused(tmp_path, monkeypatch, pack, limit, words):
    make(tmp_path, {"a": pack({f"{n}/a.c": "x" for n in range(6)} | {"z.zip": zipped({})})})
    make(tmp_path, {"b": pack({f"{n}.zip": zipped({}) for n in range(6)})})
    monkeypatch.setattr(limits, limit, 5)
    with pytest.raises(InputError, match=f"is over the limit of .*{words}"):
        whowrote.inspect([tmp_path / "a", tmp_path / "b"])


def test_one_students_bomb_does_not_stop_the_class(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CODE_BYTES", 10_000)
    found = fates(
        make(tmp_path, GOOD | {"cy.zip": zipped({f"{n}.c": "x" * 999 for n in range(20)})})
    )
    assert found["ana/a.c"] == "ana"
    assert found["cy.zip"].startswith("an archive over the limit")


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_code_that_packs_too_well_is_refused(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(limits, "ANY_PACKING_BYTES", 10**6)
    with pytest.raises(InputError, match="300 times its size"):
        whowrote.inspect(make(tmp_path, {"a": pack({"ana/a.c": "x" * 1_500_000})}) / "a")


def test_a_notebook_is_its_code_cells(tmp_path):
    cells = "%matplotlib inline\nimport os\n!ls", "%%bash\nls", "x = (a\n     % b\n     != c)"
    make(tmp_path, {"ana/a.ipynb": as_notebook(*cells).encode("utf-8-sig"), "ana/b.ipynb": "{"})
    corpus = read_corpus(tmp_path, "optional", Workers())
    [sample] = corpus.samples
    assert (sample.code, sample.language) == (f"\nimport os\n\n{cells[2]}", "python")
    assert [sample.place_of(line) for line in (2, 4, 6)] == [(2, 2), (4, 1), (4, 3)]
    assert [entry.reason for entry in corpus.skipped] == ["a damaged notebook"]


def test_a_notebooks_pictures_do_not_count_toward_the_limit(tmp_path):
    text = as_notebook("x = 1").replace('"out"', f'"{"A" * 3_000_000}"')
    assert fates(make(tmp_path, {"ana/a.ipynb": text})) == {"ana/a.ipynb": "ana"}


def test_segments_of_a_notebook_are_given_by_cell_and_line(tmp_path, learning):
    cells = program(1, 50), program(2, 50)
    make(tmp_path, {"a.ipynb": as_notebook(*cells, language="c")})
    parts = whowrote.segments(learning, tmp_path / "a.ipynb").results
    assert [(part.cell, part.first_line) for part in parts if part.first_line == 1] == [
        (2, 1),
        (3, 1),
    ]
    assert parts[-1].last_line == cells[1].count("\n")


@given(st.sampled_from(sorted(PACKED)), st.data())
def test_a_damaged_archive_gives_samples_or_a_clear_error(tmp_path_factory, name, data):
    damaged = bytearray(PACKED[name])
    for _ in range(3):
        damaged[data.draw(st.integers(0, min(len(damaged), 700) - 1))] = data.draw(
            st.integers(0, 255)
        )
    folder = make(tmp_path_factory.mktemp("a"), {f"ana/{name}": bytes(damaged), "ben/b.c": "x"})
    found = fates(folder)
    assert found["ben/b.c"] == "ben"
    assert any(path.startswith(f"ana/{name}") for path in found)
