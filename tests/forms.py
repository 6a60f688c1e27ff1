"""One class, written out in every form that users bring. benchmarks/forms.py uses these too.

The exports are model-written, from their published shapes. Each form takes samples and a folder,
and gives the paths to pass. An author's label always holds the name that the sample had.
"""

import csv
import gzip
import io
import json
import tarfile
import zipfile
from collections import defaultdict
from functools import partial

EXTENSIONS = {"c": "c", "cpp": "cpp", "java": "java", "python": "py"}
JUNK = {
    "__MACOSX/x/._main.c": b"\0\5\x16\7",
    ".DS_Store": b"\0\0\0\1Bud1",
    ".ipynb_checkpoints/main.c": b"int checkpoint;",
}
OWN_JUNK = {"node_modules/a/index.js": "let a;", "build/made.c": "int made;", "report.pdf": "%PDF"}
OLD = "int an_earlier_attempt(void) { return 0; }\n" * 3


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def make(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))
    return root


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return data.getvalue()


def tarred(files, packing="gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{packing}") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(as_bytes(content))
            archive.addfile(info, io.BytesIO(as_bytes(content)))
    return data.getvalue()


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(*sheets):
    from openpyxl import Workbook

    book, data = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def as_parquet(rows):
    import pyarrow
    import pyarrow.parquet

    data = io.BytesIO()
    columns = {name: list(cells) for name, *cells in zip(*rows, strict=True)}
    pyarrow.parquet.write_table(pyarrow.table(columns), data)
    return data.getvalue()


def as_notebook(*sources, language="python"):
    cells = [{"cell_type": "markdown", "source": ["# By Ana Rivas"]}] + [
        {"cell_type": "code", "source": source.splitlines(True), "outputs": [{"text": "out"}]}
        for source in sources
    ]
    return json.dumps(
        {"cells": cells, "metadata": {"kernelspec": {"language": language}}}, indent=1
    )


def _file(sample):
    return f"main.{EXTENSIONS[sample.language]}"


def _written(root, files):
    make(root, files)
    return [root / name for name in dict.fromkeys(name.split("/")[0] for name in files)]


def _for_each_task(lay_out, pack=zipped, suffix=".zip"):
    """`lay_out` is given a task's samples, each with its author's number and a fresh one."""

    def write(samples, root):
        users = {name: 40_000 + n for n, name in enumerate(sorted({s.author for s in samples}))}
        tasks = defaultdict(list)
        for n, sample in enumerate(samples):
            tasks[sample.task].append((sample, users[sample.author], 9_920_000 + n))
        files = {}
        for task, work in tasks.items():
            own = dict(lay_out(work, task))
            if pack:
                files[task + suffix] = pack(own)
            else:
                files |= {f"{task}/{name}": content for name, content in own.items()}
        return _written(root, files)

    return write


def _plain(work, _, encode=str.encode):
    for sample, _, _ in work:
        yield f"{sample.author}/{_file(sample)}", encode(sample.code)


def _messy(work, task, encode):
    yield from JUNK.items()
    yield from ((f"{task}/{name}", data) for name, data in _plain(work, task, encode))
    for sample, _, _ in work[::3]:
        yield from ((f"{task}/{sample.author}/{name}", data) for name, data in OWN_JUNK.items())


def _saved_as(encoding, line_end):
    def encode(code):
        return code.replace("\r\n", "\n").replace("\n", line_end).encode(encoding, "replace")

    return _for_each_task(partial(_messy, encode=encode))


def _loose(work, _):
    for sample, _, _ in work:
        yield f"{sample.author}.{EXTENSIONS[sample.language].upper()}", sample.code


def _nested(work, _):
    for sample, _, n in work:
        inner = {f"project/{_file(sample)}": sample.code} | JUNK
        name, data = ("zip", zipped(inner)) if n % 2 else ("tar-1.gz", tarred(inner))
        yield f"submissions/{sample.author}.{name}", data


def _notebooks(work, _):
    for sample, _, _ in work:
        yield f"{sample.author}/work.ipynb", as_notebook(sample.code, language=sample.language)


def _canvas(work, _):
    for sample, user, n in work:
        head = f"{sample.author}{'_LATE' * (n % 4 == 0)}_{user}"
        if n % 5:
            yield f"{head}_{n}_{_file(sample).replace('.', '-1.' if n % 3 else '.')}", sample.code
        else:
            yield f"{head}_{n}_work.zip", zipped({_file(sample): sample.code} | JUNK)
            yield f"{head}_text.html", "<p>Sorry that it is late.</p>"


def _moodle(work, _, seam):
    for sample, _, n in work:
        yield f"{sample.author}_{n}_assignsubmission_file{seam}{_file(sample)}", sample.code
        if n % 5 == 0:
            yield f"{sample.author}_{n}_assignsubmission_onlinetext{seam}onlinetext.html", "<p>Hi"


def _gradescope(work, _):
    about = "---\n"
    for sample, user, n in work:
        yield f"assignment_7_export/submission_{n}/{_file(sample)}", sample.code
        about += (
            f"submission_{n}:\n  :submitters:\n  - :name: {sample.author}\n"
            f"    :sid: {f'00{user}' if n % 4 else ''}\n    :email: u{user}@example.org\n"
            "  :created_at: 2026-02-03 18:04:11.000000000 Z\n  :score: 1.0\n"
        )
    yield "assignment_7_export/submission_metadata.yml", about


def _blackboard(work, task):
    for sample, _, n in work:
        for day, code in [(3, sample.code), (2, OLD)][: 1 + (n % 4 == 0)]:
            head = f"Lab_{task}_{sample.author}_attempt_2026-02-0{day}-18-04-11"
            yield from ((f"{head}_{_file(sample)}", code), (f"{head}.txt", "Name: somebody"))


def _brightspace(work, _, seam):
    yield "index.html", "<html></html>"
    for sample, user, n in work:
        for time, code in [("104 PM", sample.code), ("12:30 PM", OLD)][: 1 + (n % 4 == 0)]:
            yield f"{user}-88201 - {sample.author} - Feb 3, 2026 {time}{seam}{_file(sample)}", code


def _classroom(samples, root):
    files = {}
    for sample in samples:
        clone = f"{sample.task}-submissions/{sample.task}-{sample.author}-dev"
        files |= {f"{clone}/{_file(sample)}": sample.code, f"{clone}/.git/HEAD": "ref"}
    return _written(root, files)


def _icpc(samples, root):
    rows, files = [], {"accounts.json": '[{"password": "secret"}]'}
    for n, sample in enumerate(samples):
        for time, code in [("11:00:00+01", sample.code), ("11:30:00+02", OLD)][: 1 + (n % 4 == 0)]:
            files[f"submissions/{len(rows)}/files.zip"] = zipped({_file(sample): code})
            about = {"team_id": sample.author, "problem_id": sample.task, "id": str(len(rows))}
            rows.append(about | {"language_id": sample.language, "time": f"2026-02-03T{time}"})
    return _written(root, {"contest.zip": zipped(files | {"submissions.json": json.dumps(rows)})})


def _progsnap(samples, root, in_table):
    events = [["SubjectID", "ProblemID", "EventType", "CodeStateID", "CodeStateSection"]]
    states = []
    for n, sample in enumerate(samples):
        kinds = ["Submit", "Submit", "Run.Program"] if n % 2 else ["Run.Program"] * 2 + ["Compile"]
        for kind, code in zip(kinds, [OLD, sample.code, OLD], strict=True):
            events.append([sample.author, sample.task, kind, len(states), _file(sample)])
            states.append((len(states), code))
    files = {f"CodeStates/{n}/{_file(samples[0])}": code for n, code in states}
    if in_table:
        files = {"CodeStates/CodeStates.csv": as_csv([["CodeStateID", "Code"], *states])}
    return [make(root / "data", files | {"MainTable.csv": as_csv(events)})]


def _code_jam(samples, root):
    rows = [["", "year", "round", "username", "task", "file", "full_path", "flines"]]
    for n, s in enumerate(samples):
        path = f"gcj/2019/{n}/{n:016x}.{s.language.upper()}"
        rows.append([n, 2019, "0a", s.author, s.task, n, path, s.code.replace(";", ";\0", 1)])
    return _written(root, {"gcj2019.csv.tar.bz2": tarred({"gcj2019.csv": as_csv(rows)}, "bz2")})


def _table(name, save):
    def write(samples, root):
        rows = [(s.id, s.author, s.task, s.language, s.code) for s in samples]
        return _written(root, {name: save([("id", "author", "task", "language", "code"), *rows])})

    return write


def _json_lines(rows):
    return "".join(json.dumps(dict(zip(rows[0], row, strict=True))) + "\n" for row in rows[1:])


def _listing(samples):
    files = {f"files/{n}{_file(sample)}": sample.code for n, sample in enumerate(samples)}
    rows = [(name, s.author, s.task) for name, s in zip(files, samples, strict=True)]
    return files | {"list.csv": as_csv([("path", "author", "task"), *rows])}


def _one_tree(name):
    return lambda samples, root: [make(root / "course", {name(s): s.code for s in samples})]


def _all_in_one(form):
    def write(samples, root):
        files = {f"term/{path.name}": path.read_bytes() for path in form(samples, root / "parts")}
        return _written(root, {"term.zip": zipped(files)})

    return write


FORMS = {
    "folders": _for_each_task(_plain, pack=None),
    "loose files": _for_each_task(_loose, pack=None),
    "loose files in a wrapper": _for_each_task(
        lambda work, task: ((f"{task}/{name}", code) for name, code in _loose(work, task))
    ),
    "one tree, by task": _one_tree(lambda s: f"lab 1 {s.task}/{s.author}/{_file(s)}"),
    "one tree, by author": _one_tree(lambda s: f"{s.author}/lab 1 {s.task}/{_file(s)}"),
    "zips": _for_each_task(_plain),
    "tars with no extension": _for_each_task(_plain, partial(tarred, packing="xz"), ""),
    "nested archives": _for_each_task(_nested),
    "notebooks": _for_each_task(_notebooks),
    "CRLF and junk": _saved_as("utf-8", "\r\n"),
    "BOM, CR and junk": _saved_as("utf-8-sig", "\r"),
    "UTF-16 and junk": _saved_as("utf-16", "\r\n"),
    "Windows-1252 and junk": _saved_as("cp1252", "\r\n"),
    "Canvas": _for_each_task(_canvas),
    "Canvas, all in one zip": _all_in_one(_for_each_task(_canvas)),
    "Moodle": _for_each_task(partial(_moodle, seam="/")),
    "Moodle, older": _for_each_task(partial(_moodle, seam="_/")),
    "Moodle, flat": _for_each_task(partial(_moodle, seam="_")),
    "Gradescope": _for_each_task(_gradescope),
    "Blackboard": _for_each_task(_blackboard),
    "Brightspace": _for_each_task(partial(_brightspace, seam="/")),
    "Brightspace, flat": _for_each_task(partial(_brightspace, seam=" - ")),
    "GitHub Classroom": _classroom,
    "ICPC": _icpc,
    "ProgSnap2": partial(_progsnap, in_table=False),
    "ProgSnap2, in a table": partial(_progsnap, in_table=True),
    "Code Jam dump": _code_jam,
    "CSV": _table("class.csv", as_csv),
    "TSV": _table("class.tsv", partial(as_csv, delimiter="\t")),
    "CSV in a zip": _table("class.zip", lambda rows: zipped({"class.csv": as_csv(rows)})),
    "CSV of paths": lambda samples, root: [make(root, _listing(samples)) / "list.csv"],
    "CSV of paths, in a zip": lambda s, root: _written(root, {"a.zip": zipped(_listing(s))}),
    "xlsx": _table("class.xlsx", as_workbook),
    "JSON Lines": _table("class.jsonl", _json_lines),
    "JSON Lines, gzipped": _table("a.jsonl.gz", lambda r: gzip.compress(_json_lines(r).encode())),
    "Parquet": _table("class.parquet", as_parquet),
}
