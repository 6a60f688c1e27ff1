import csv
import json
from dataclasses import asdict, replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from needs import needs_papers
from synthetic import corpus

import whowrote
from whowrote import InputError
from whowrote.cli import run
from whowrote.experiments.papers import probe
from whowrote.experiments.papers.cells import Scope, list_cells
from whowrote.experiments.papers.published import published
from whowrote.experiments.papers.shelf import Fold
from whowrote.experiments.splits import Split
from whowrote.methods.recipe import choose_method
from whowrote.runtime.workers import Workers

pytestmark = needs_papers

QUICK = {"iterations": 2}
FOREST = {"methods": ["identifiers-forest"], "languages": ["java"], "authors": [4, 6]}


@pytest.fixture
def places(tmp_path):
    (tmp_path / "corpora").mkdir()
    samples = corpus(6, 4)
    tables = dict.fromkeys(["gcj-java", "gcj-cpp", "ai-soco-train"], samples)
    tables["github-c"] = corpus(2, 12) + corpus([2], 5) + corpus([3], 4)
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
        ("ai-soco", {"authors": 4}, 6),
    ],
)
def test_each_experiment_writes_a_table_and_a_plot(places, experiment, options, rows):
    found = whowrote.reproduce(experiment, settings=QUICK, **places, **options)
    with Path(found.summary.table).open() as file:
        table = list(csv.DictReader(file))
    assert [row["method"] for row in table] == [result.method for result in found.results]
    assert len(table) == rows
    assert Path(found.summary.plot).read_bytes().startswith(b"\x89PNG")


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


def test_github_authors_have_five_to_ten_files(places):
    [cell] = whowrote.reproduce("github", methods="ngram", **places).results
    assert (cell.authors, cell.train_files + cell.test_files) == (3, 25)


def test_a_setting_reaches_every_method_that_has_it_or_the_one_named():
    settings = ("trees", 5), ("warnings-forest.trees", 7), ("preset", "paper")
    cells = list_cells(Scope("ai-soco", settings=settings))
    *singles, ensemble, _ = (cell.recipes[0] for cell in cells)
    assert tuple(singles) == ensemble.members
    assert [recipe.settings.trees for recipe in singles[1:]] == [5, 7, 5]
    assert singles[0] == choose_method("transformer", {"preset": "paper"})


def test_a_plot_shows_the_cells_the_papers_figures_and_the_notes(places):
    from whowrote.report.plots import draw

    found = whowrote.reproduce("top-k", authors=3, folds=20, settings=QUICK, **places)
    cells = [replace(cell, paper=0.5 if cell.size == 2500 else None) for cell in found.results]
    figure = draw(replace(found, results=tuple(cells)))
    ours, papers = (line.get_xydata().tolist() for line in figure.axes[0].lines)
    assert ours == [[cell.size, 100 * cell.accuracy] for cell in cells]
    assert papers[2] == [2500, 50]
    caption = " ".join(figure.get_supxlabel().split())
    assert all(part in caption for part in ("preset=paper", "iterations=2", "Folds: 4."))


def test_the_estimate_carries_the_pace_of_the_first_steps_over_all_fits(monkeypatch):
    clock = SimpleNamespace(now=0.0, loading=30)

    def fit_at_a_second_a_step(known, recipe, seed, workers):
        clock.now, clock.loading = clock.now + clock.loading + 5, 0
        for _ in workers.track("Training", range(100)):
            clock.now += 1

    monkeypatch.setattr(probe, "perf_counter", lambda: clock.now)
    monkeypatch.setattr(probe, "fit_model", fit_at_a_second_a_step)
    fold = Fold(corpus(2, 3), Split(1, "1", *np.split(np.arange(6), [4, 6])), "")
    assert probe.foretell([(choose_method("ngram"), fold)] * 3, Workers()) == 3 * 105
    assert clock.now < 60


def test_the_full_protocols():
    def cells(experiment):
        return list_cells(Scope(experiment, full=True))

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
    assert "Fits done: 0 of 2. The rest will take" in capsys.readouterr().out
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
        ("github", {"settings": {"trees": 5}}, "None of 3s-cnn, ngram has a setting 'trees'"),
        ("github", {"authors": [3]}, "no choice of authors"),
        ("pca", {"methods": ["ngram"]}, "CNN methods alone"),
    ],
)
def test_what_cannot_be_run_is_refused(places, experiment, options, message):
    with pytest.raises(InputError, match=message):
        whowrote.reproduce(experiment, **places, **options)


def test_a_file_of_the_users_is_not_replaced(places):
    places["output"].mkdir()
    (places["output"] / "authors_identifiers-forest_java_4-authors_6-authors.csv").write_text(
        "author,code\n"
    )
    with pytest.raises(InputError, match="left alone"):
        whowrote.reproduce("authors", **places, **FOREST)
