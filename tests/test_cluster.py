"""A real scheduler and two worker processes, on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from hashlib import sha256

import pytest
from distributed import Client
from needs import needs_papers
from synthetic import corpus, write_folder

import whowrote
from whowrote import InputError, Sample
from whowrote.cli import run
from whowrote.features.compiler import warnings
from whowrote.model import assessment, model
from whowrote.runtime import scheduler
from whowrote.runtime.cluster import connected
from whowrote.runtime.workers import Workers

DASK = [sys.executable, "-m", "dask"]


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


@contextmanager
def process(*arguments, folder):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    local = "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    with subprocess.Popen([*DASK, *arguments, *local], cwd=folder, **quiet) as started:
        try:
            yield started
        finally:
            started.kill()


@contextmanager
def started_cluster(folders, workers):
    """Each process is in a folder of its own, so that no relative path could be shared."""
    address = free_address()
    worker = "worker", address, "--no-nanny", "--nthreads", "1", "--host", "127.0.0.1"
    with ExitStack() as stack:
        head = stack.enter_context(
            process("scheduler", "--host", address, folder=folders.mktemp("s"))
        )
        processes = [
            stack.enter_context(process(*worker, folder=folders.mktemp("w")))
            for _ in range(workers)
        ]
        client = stack.enter_context(Client(address, timeout=60, set_as_default=False))
        if workers:
            client.wait_for_workers(workers, timeout=60)
        yield address, client, [*processes, head]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with started_cluster(tmp_path_factory, 2) as found:
        yield found


@pytest.fixture
def address(running):
    """A test must really have used it."""
    address, client, _ = running

    def done():
        return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

    before = done()
    yield address
    assert done() >= before + 2


def test_a_model_is_the_same_to_the_byte(address, known, tmp_path):
    whowrote.learn(known, tmp_path / "here.model")
    whowrote.learn(known, tmp_path / "there.model", cluster=address)
    assert (tmp_path / "there.model").read_bytes() == (tmp_path / "here.model").read_bytes()


def test_attribution_with_a_model_that_only_this_machine_has(
    address, learning, unknown, tmp_path, monkeypatch
):
    monkeypatch.setattr(model, "_BATCH", 5)
    monkeypatch.chdir(tmp_path)
    learning.save("m.model")
    there = whowrote.attribute("m.model", unknown, cluster=address.removeprefix("tcp://"))
    assert there == whowrote.attribute("m.model", unknown)


@pytest.mark.parametrize("method", ["ngram", "identifiers-forest"])
def test_folds(address, known, method):
    options = {"folds": 3, "method": method}
    assert whowrote.evaluate(known, cluster=address, **options) == whowrote.evaluate(
        known, **options
    )


def test_the_parts_of_an_audit(address, monkeypatch):
    monkeypatch.setattr(assessment, "_MOST_SUBMISSIONS", 40)
    there = whowrote.audit(corpus(24, 4), explain=True, cluster=address)
    assert there == whowrote.audit(corpus(24, 4), explain=True)


def test_compiler_warnings(address, monkeypatch, tmp_path):
    monkeypatch.setattr(warnings, "_LOT", 2)
    texts = [f"int main() {{ int unused{n}; }}" for n in range(4)]
    monkeypatch.setenv("WHOWROTE_CACHE", str(tmp_path / "there"))
    with connected(address) as cluster:
        there = warnings.warning_terms(texts, Workers(cluster=cluster))
    monkeypatch.setenv("WHOWROTE_CACHE", str(tmp_path / "here"))
    assert there.items.tolist() == warnings.warning_terms(texts, Workers()).items.tolist() != []


@needs_papers
def test_the_cells_of_a_grid(address, tmp_path):
    (tmp_path / "gcj-java.jsonl").write_text("\n".join(json.dumps(asdict(s)) for s in corpus(6, 4)))
    options = {"methods": ["ngram", "c-cnn"], "languages": ["java"], "authors": [4, 6]}
    options |= {"corpora": tmp_path, "settings": {"iterations": 5}}
    there, here = (
        whowrote.reproduce("authors", output=tmp_path / name, cluster=cluster, **options).results
        for name, cluster in (("there", address), ("here", None))
    )
    assert [replace(r, seconds=0) for r in there] == [replace(r, seconds=0) for r in here]


@needs_papers
def test_a_workers_complaint_about_the_input_reaches_the_user(running):
    samples = [Sample(f"x{n}", f"a{n % 2}") for n in range(6)]
    options = {"folds": 2, "method": "c-cnn", "device": "cuda:99"}
    with pytest.raises(InputError, match="no device cuda:99"):
        whowrote.evaluate(samples, cluster=running[0], **options)


def test_another_release_on_a_worker_is_refused(running, known, monkeypatch):
    monkeypatch.setattr(scheduler, "__version__", "99")
    with pytest.raises(InputError, match=r"has whowrote .* Install whowrote 99 there"):
        whowrote.learn(known, cluster=running[0])


def test_a_worker_that_is_killed_mid_run_changes_nothing(tmp_path_factory, known):
    with started_cluster(tmp_path_factory, 2) as (address, _, workers):

        def kill_one(stage, done, _):
            if (stage, done) == ("Folds", 1):
                workers[0].kill()

        options = {"folds": 4, "repeats": 3}
        there = whowrote.evaluate(known, cluster=address, progress=kill_one, **options)
        assert workers[0].poll() is not None
    assert there == whowrote.evaluate(known, **options)


def test_a_scheduler_with_no_worker_is_a_clear_error(tmp_path_factory, known, monkeypatch):
    monkeypatch.setattr(scheduler, "_FIRST_WORKER_SECONDS", 0.2)
    refused = pytest.raises(InputError, match="has no worker")
    with started_cluster(tmp_path_factory, 0) as (address, _, _), refused:
        whowrote.learn(known, cluster=address)


def test_another_copy_of_the_same_release_is_refused(running, known, monkeypatch):
    monkeypatch.setattr(scheduler, "sha256", lambda _: sha256(b"other sources"))
    with pytest.raises(InputError, match="another copy of whowrote"):
        whowrote.learn(known, cluster=running[0])


def test_a_scheduler_that_is_killed_mid_run_is_one_line(tmp_path_factory, tmp_path, known):
    folder = write_folder(known, tmp_path)
    with started_cluster(tmp_path_factory, 1) as (address, client, (_, head)):
        command = [sys.executable, "-m", "whowrote", "evaluate", folder, "--repeats", "500"]
        with subprocess.Popen([*command, "--cluster", address], stderr=subprocess.PIPE) as ours:
            while not any(client.processing().values()):
                assert ours.poll() is None
            client.close()
            head.kill()
            [line] = ours.stderr.read().decode().splitlines()
    assert (ours.returncode, f"Lost the scheduler at {address}" in line) == (2, True)


def test_a_server_that_never_answers_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"127.0.0.1:{server.getsockname()[1]}"
        command = [sys.executable, "-m", "whowrote", "evaluate", "examples/known"]
        done = subprocess.run([*command, "--cluster", address], capture_output=True, timeout=60)
    [line] = done.stderr.decode().splitlines()
    assert (done.returncode, "No Dask scheduler answers" in line) == (2, True)


@pytest.mark.parametrize(
    ("address", "message"),
    [
        (free_address(), "No Dask scheduler answers"),
        *((one, "tcp://HOST:PORT") for one in ("nonsense://", "", "127.0.0.1", "8786")),
    ],
    ids=range(5),
)
def test_a_bad_address_is_a_clear_error(address, message, capsys, monkeypatch):
    monkeypatch.setattr(scheduler, "_CONNECT_SECONDS", 0.3)
    assert run(["evaluate", "examples/known", "--cluster", address]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
