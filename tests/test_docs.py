import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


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


def test_links_between_pages_lead_somewhere():
    links = [p.parent / to for p in PAGES for to in re.findall(r"\]\((?!http)([^)#]+)", text_of(p))]
    assert links
    assert [link for link in links if not link.exists()] == []
