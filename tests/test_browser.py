"""Reports in a real headless Chromium. Any console message, error or request fails a test."""

import re
from dataclasses import replace

import pytest
from needs import CHROMIUM, needs_browser
from playwright.sync_api import expect, sync_playwright
from synthetic import STARTER, corpus, program

import whowrote
from whowrote import Sample

pytestmark = needs_browser

MARKUP = "</script><!--<img src=x onerror=console.log(1)>${x}$script"
PLANTED = {"a3/t2.c": program(100, 2), "a9/t1.c": program(101, 1), "a5/t0.c": "int x;"}
CLASS = [
    replace(
        sample,
        author=f"{sample.author} {MARKUP}",
        id=f"{MARKUP}{sample.id}",
        code=f"{STARTER}{PLANTED.get(sample.id, sample.code)}// {MARKUP}\u202e",
    )
    for sample in corpus(24, 5)
]
ASKED = replace(CLASS[0], code=f"{program(1, 50)}{program(2, 50)}// {MARKUP}", id=MARKUP)
REPORTS = {
    "audit": lambda path: whowrote.audit(CLASS, report=path),
    "case": lambda path: whowrote.audit(CLASS, report=path, case=f"a3 {MARKUP}"),
    "attribute": lambda path: whowrote.attribute(CLASS, [ASKED, Sample("")], report=path),
    "verify": lambda path: whowrote.verify(ASKED, known=CLASS[5:8], population=CLASS, report=path),
    "link": lambda path: whowrote.link(CLASS, report=path),
    "segments": lambda path: whowrote.segments(CLASS, ASKED, report=path),
    "evaluate": lambda path: whowrote.evaluate(CLASS, folds=2, report=path),
}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def opened(browser, tmp_path):
    page, path, events = browser.new_page(), tmp_path / "report.html", []
    page.set_default_timeout(10_000)
    for kind in ("console", "pageerror", "dialog"):
        page.on(kind, events.append)
    page.on("request", lambda request: request.url == path.as_uri() or events.append(request.url))

    def open_report(name):
        REPORTS[name](path)
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    assert events == []


@pytest.mark.parametrize("name", REPORTS)
def test_every_view_draws_fits_a_phone_and_keeps_markup_as_text(opened, name):
    page, texts = opened(name), []
    page.set_viewport_size({"width": 390, "height": 800})
    tabs, cases = page.evaluate("[DATA.tabs.length, DATA.cases.length]")
    for view in [*(f"tab-{n}" for n in range(tabs)), *(f"case-{n}" for n in range(min(cases, 3)))]:
        page.evaluate("view => { location.hash = view; route(); }", view)
        texts.append(page.text_content("main"))
        assert not page.locator("img").count()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert all(texts)
    assert MARKUP in "".join(texts)
    assert not re.search(r"\u202e|undefined|NaN|\[object", "".join(texts))


def test_the_keyboard_walks_through_the_queue(opened):
    page = opened("audit")
    expect(page.locator(".figures div").first).to_have_text("2flags raised")
    queue = page.locator("tbody a").all_text_contents()
    for key, author in (("j", None), ("Enter", queue[0]), ("j", queue[1]), ("k", queue[0])):
        page.keyboard.press(key)
        if author:
            expect(page.locator(".title h2")).to_contain_text(author)
    expect(page.locator(".side h3")).to_contain_text(["For the verdict", "Against the verdict"])
    page.keyboard.press("Escape")
    expect(page.locator("tbody a").first).to_be_focused()


def test_a_card_leads_to_its_lines_and_starter_code_is_grey(opened):
    page = opened("audit")
    page.click("tbody a")
    card = page.locator(".card:has(.excerpt)").first
    card.click()
    quoted = card.locator(".excerpt").first.locator(".text").all_text_contents()
    assert page.locator(".pane").first.locator(".current .text").all_text_contents() == quoted
    grey = "".join(page.locator(".pane").first.locator(".starter").all_text_contents())
    assert "read_line" in grey
    assert "void" not in grey


def test_search_and_sorting(opened):
    page = opened("audit")
    page.keyboard.press("4")
    expect(page.locator("tbody tr")).to_have_count(120)
    page.click("th >> text=Score")
    page.click("th >> text=Score")
    *scores, last = page.locator("td[data-column=Score]").all_text_contents()
    assert (list(map(float, scores)), last) == (sorted(map(float, scores)), "\u2013")
    page.keyboard.press("/")
    page.keyboard.type("A11 t3")
    expect(page.locator("tbody tr")).to_have_count(1)


def test_not_assessed_never_looks_like_consistent(opened):
    page = opened("audit")
    page.keyboard.press("2")
    expect(page.locator(".tile")).to_have_count(120)
    look = "node => [node.firstChild.textContent, getComputedStyle(node).borderStyle]"
    absent, calm = (page.locator(f'.tile[title="{n}"]') for n in ("not assessed", "consistent"))
    assert absent.count() == 1
    assert not set(absent.evaluate(look)) & set(calm.first.evaluate(look))


def test_a_printed_case_cuts_nothing_off(opened):
    page = opened("case")
    page.emulate_media(media="print")
    expect(page.locator("nav")).to_be_hidden()
    panes = page.locator(".scroll").evaluate_all(
        "all => all.map(n => n.scrollHeight - n.clientHeight)"
    )
    assert panes == [0, 0]
