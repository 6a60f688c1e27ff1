"""Real processes that are stopped, run out of disk, or run side by side."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from whowrote.cli import run
from whowrote.runtime.cache import Cache

EXAMPLES = Path(__file__).parent.parent / "examples"
WRITERS = {
    "model": ["learn", str(EXAMPLES / "known"), "-o"],
    "report": ["audit", str(EXAMPLES / "class"), "--report"],
}
# The signal comes at the worst moment: the new file is written, and has not replaced the old.
STOPPED = """
import os, sys, time
os.fsync = lambda _: (os.kill(os.getpid(), {}), time.sleep(60))
from whowrote.__main__ import main
main()
"""


@pytest.fixture(params=WRITERS)
def rewriting(request, tmp_path):
    """The arguments that write a file again. It must stay as it was."""
    path = tmp_path / "earlier"
    assert run([*WRITERS[request.param], str(path)]) == 0
    with path.open("ab") as file:
        file.write(b"earlier")
    before = path.read_bytes()
    yield [*WRITERS[request.param], path]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("number", "status"),
    [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGKILL, -9)],
)
def test_a_signal_leaves_the_earlier_file_whole(rewriting, tmp_path, number, status):
    command = [sys.executable, "-c", STOPPED.format(int(number)), *rewriting]
    done = subprocess.run(command, capture_output=True, timeout=50, preexec_fn=hearing_ctrl_c)
    assert (done.returncode, done.stderr) == (status, b"")
    assert number == signal.SIGKILL or len(list(tmp_path.iterdir())) == 1


def hearing_ctrl_c():
    for number in signal.SIGINT, signal.SIGHUP:  # a background job or nohup ignores them
        signal.signal(number, signal.SIG_DFL)


def test_a_closed_output_gives_no_traceback():
    command = [sys.executable, "-m", "whowrote", "inspect", EXAMPLES / "known"]
    done = subprocess.run(command, stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_full_disk_leaves_the_earlier_file_whole(rewriting, tmp_path):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    command = [sys.executable, "-m", "whowrote", *rewriting]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill_the_disk)
    [line] = done.stderr.splitlines()
    assert (done.returncode, line[:22]) == (2, "whowrote: Cannot write")
    assert len(list(tmp_path.iterdir())) == 1


def test_ctrl_c_while_starting_up_is_silent():
    script = (
        "import os, sys\n"
        "def hook(event, about):\n"
        "    if event == 'import' and about[0] == 'cyclopts': os.kill(os.getpid(), 2)\n"
        "sys.addaudithook(hook)\n"
        "from whowrote.__main__ import main; main()"
    )
    command = [sys.executable, "-c", script, "--help"]
    done = subprocess.run(command, capture_output=True, preexec_fn=hearing_ctrl_c)
    assert (done.returncode, done.stderr) == (130, b"")


def test_two_first_runs_at_once_leave_a_sound_cache_of_kernels(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    command = [
        sys.executable,
        "-m",
        "whowrote",
        "attribute",
        EXAMPLES / "known",
        EXAMPLES / "unknown",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment}
    both = [subprocess.Popen(command, **pipes) for _ in range(2)]
    outputs = {job.communicate()[0] for job in both}
    later = subprocess.run(command, check=True, **pipes)
    assert (outputs, later.stderr) == ({later.stdout}, b"")


def test_two_processes_fill_one_cache_at_once(tmp_path):
    script = (
        "import sys; from whowrote.runtime.cache import Cache\n"
        "for n in range(100): Cache('c', sys.argv[1]).put(b'%d' % (2 * n + int(sys.argv[2])), b'x')"
    )
    both = [subprocess.Popen([sys.executable, "-c", script, tmp_path, odd]) for odd in "01"]
    assert [job.wait() for job in both] == [0, 0]
    assert Cache("c", tmp_path).get([b"%d" % n for n in range(200)]) == [b"x"] * 200
