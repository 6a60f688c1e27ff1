import csv
import json
from dataclasses import asdict, replace

import pytest
from needs import needs_papers
from synthetic import corpus

import whowrote
from whowrote import InputError
from whowrote.cli import run
from whowrote.experiments.papers.cells import Scope, list_cells
from whowrote.experiments.papers.published import published
from whowrote.methods import choose_method

pytestmark = needs_papers

QUICK = {"iterations": 2}
FOREST = {"methods": ["identifiers-forest"], "languages": ["java"], "authors": [4, 6]}


@pytest.fixture
def places(tmp_path):
    (tmp_path / "corpora").mkdir()
    samples = [replace(sample, fold=sample.task) for sample in corpus(6, 4)]
    tables = dict.fromkeys(["gcj-java", "gcj-cpp", "github-c", "ai-soco-train"], samples)
    for name, rows in {**tables, "ai-soco-dev": corpus(6, [8, 9])}.items():
        lines = (json.dumps(asdict(row)) + "\n" for row in rows)
        (tmp_path / "corpora" / f"{name}.jsonl").write_text("".join(lines))
    return {"corpora": tmp_path / "corpora", "output": tmp_path / "out"}


@pytest.mark.parametrize(
    ("experiment", "options", "rows"),
    [
        ("authors", {"languages": ["Java", "C++"], "authors": [3, 5], "methods": ["c-cnn"]}, 4),
        ("embedding", {"authors": [3], "methods": ["s-cnn"]}, 4),
        ("top-k", {"authors": [3]}, 5),
        ("pca", {"authors": [6]}, 6),
        ("github", {}, 2),
        ("ai-soco", {"authors": [4], "methods": ["transformer", "ngram"]}, 2),
    ],
)
def test_each_experiment_writes_a_table_and_a_plot(places, experiment, options, rows):
    found = whowrote.reproduce(experiment, settings=QUICK, **places, **options)
    with (places["output"] / f"{experiment}.csv").open() as file:
        table = list(csv.DictReader(file))
    assert [row["method"] for row in table] == [result.method for result in found.results]
    assert len(table) == rows
    assert (places["output"] / f"{experiment}.png").read_bytes().startswith(b"\x89PNG")


def test_a_cell_is_what_evaluate_gives(places):
    settings = {"trees": 1}
    cell = whowrote.reproduce("authors", folds=3, seeds=2, settings=settings, **places, **FOREST)
    evaluation = whowrote.evaluate(
        places["corpora"] / "gcj-java.jsonl",
        **{"authors": 6, "folds": 3, "repeats": 2, "method": "identifiers-forest"},
        settings=settings,
    )
    assert 0 < evaluation.summary.accuracy < 1
    assert cell.results[1].accuracy == pytest.approx(evaluation.summary.accuracy)
    assert (cell.results[1].fits, cell.results[1].train_files) == (6, 18)


def test_an_interrupted_run_goes_on_where_it_stopped(places):
    def interrupt(stage, done, _):
        if (stage, done) == ("Fits", 3):
            raise KeyboardInterrupt

    def counts(**options):
        found = whowrote.reproduce("authors", **{**places, **FOREST, "folds": 2, **options})
        return found.summary.estimate.done, found.summary.estimate.left

    assert counts(estimate=True) == counts(estimate=True) == (0, 4)
    with pytest.raises(KeyboardInterrupt):
        counts(progress=interrupt)
    assert [counts(), counts(), counts(folds=3)] == [(3, 1), (4, 0), (4, 2)]
    assert counts(settings={"trees": 2}) == (0, 4)
    table = places["corpora"] / "gcj-java.jsonl"
    table.write_text(table.read_text().replace("void", "int"))
    assert counts() == (0, 4)


def test_the_full_protocols():
    def cells(experiment):
        return list_cells(experiment, Scope(True, None, None, None, None, None, {}))

    assert {(cell.folds, cell.seeds) for cell in cells("authors")} == {(None, 5)}
    largest = {cell.corpus: cell.authors for cell in cells("authors")}
    assert largest == {"gcj-cpp": 204, "gcj-java": 1000, "gcj-python": 1500}
    assert len({recipe for cell in cells("embedding") for recipe in cell.recipes}) == 24
    assert {cell.authors for cell in cells("ai-soco")} == {1000}


def test_a_papers_figure_stands_only_beside_its_own_cell():
    assert published(choose_method("c-cnn"), "gcj-java", 150) == 0.948
    assert published(choose_method("c-cnn", {"embedding": 32}), "gcj-java", 150) is None
    assert published(choose_method("kode-stylers"), "ai-soco", 1000) == 0.82
    assert published(choose_method("kode-stylers"), "ai-soco", 50) is None
    assert published(choose_method("kode-stylers", {"members": "ngram"}), "ai-soco", 1000) is None


def test_the_command_estimates_first(places, capsys):
    folders = ["--corpora", str(places["corpora"]), "-o", str(places["output"])]
    command = ["reproduce", "authors", *folders, "--language", "java", "--authors", "3", "4"]
    command += ["--method", "identifiers-forest", "--setting", "trees=3"]
    assert run([*command, "--estimate"]) == 0
    assert "0 of 2 fits are done. The rest will take" in capsys.readouterr().out
    assert run([*command, "--format", "json"]) == 0
    printed = capsys.readouterr()
    assert "The rest will take" in printed.err
    assert [cell["settings"] for cell in json.loads(printed.out)["results"]] == ["trees=3"] * 2


@pytest.mark.parametrize(
    ("experiment", "options", "message"),
    [
        ("figure-1", {}, "Choose from: authors"),
        ("authors", {}, "has no corpus gcj-python"),
        ("authors", {"languages": ["go"]}, "no corpus in go"),
        ("top-k", {}, "gcj-java: Asked for 150 authors"),
        ("top-k", {"settings": {"top_k": 5}}, "varies the setting"),
        ("github", {"authors": [3]}, "no choice of authors"),
        ("pca", {"methods": ["ngram"]}, "CNN methods alone"),
    ],
)
def test_what_cannot_be_run_is_refused(places, experiment, options, message):
    with pytest.raises(InputError, match=message):
        whowrote.reproduce(experiment, **places, **options)


def test_a_file_of_the_users_is_not_replaced(places):
    places["output"].mkdir()
    (places["output"] / "authors.csv").write_text("author,code\n")
    with pytest.raises(InputError, match="left alone"):
        whowrote.reproduce("authors", **places, **FOREST)
