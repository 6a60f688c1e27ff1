import re
import shlex
import shutil
from glob import glob
from pathlib import Path

import pytest

from whowrote.cli import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```python" in text_of(p)], ids=lambda p: p.name
)
def test_python_examples_run(page, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    for block in re.findall(r"```python\n(.*?)```", text_of(page), re.DOTALL):
        exec(block, {})
    assert "author-b" in capsys.readouterr().out


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/guides/*.md")), ids=lambda p: p.name)
def test_the_guides_commands_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL)
    assert blocks
    for line in "".join(blocks).replace("\\\n", "").splitlines():
        program, *words = shlex.split(line, comments=True)
        arguments = [name for word in words for name in sorted(glob(word)) or [word]]  # noqa: PTH207
        assert (program, run(arguments)) == ("whowrote", 0), line


def test_the_readme_shows_what_its_first_command_prints(capsys):
    assert run(["audit", *map(str, sorted(ROOT.glob("examples/class/hw*")))]) == 0
    header, flagged, _, counts, *_ = capsys.readouterr().out.splitlines()
    assert all(
        line in text_of(PAGES[0]) for line in (header, flagged.rpartition("review")[0], counts)
    )


def test_links_between_pages_lead_somewhere():
    links = [p.parent / to for p in PAGES for to in re.findall(r"\]\((?!http)([^)#]+)", text_of(p))]
    assert links
    assert [link for link in links if not link.exists()] == []
