import re
from dataclasses import replace

import numpy as np
import pytest
from forms import as_notebook, make
from hypothesis import given
from hypothesis import strategies as st
from synthetic import STARTER, corpus, program

import whowrote
from whowrote import InputError, Sample
from whowrote.cli import run
from whowrote.features.choices import FAMILIES, Choices
from whowrote.features.documents import pack
from whowrote.features.spreading import spread
from whowrote.features.views import View
from whowrote.languages.habits import HABITS
from whowrote.languages.tallies import Tally
from whowrote.methods.likeness import profiles
from whowrote.methods.likeness.views import VIEWS
from whowrote.runtime.workers import Workers

CODES = st.lists(st.text("ab_ \n\t;(é\0", max_size=40), min_size=1, max_size=3)


def plain_spread(code, size):
    """The twin of `spread`, for characters, where the nth distinct n-gram is worth n."""
    padded, places = f"^{code}$", {}
    for start in range(len(padded) + 1 - size):
        if "\0" not in (gram := padded[start : start + size]):
            places.setdefault(gram, []).append(
                (max(start - 1, 0), min(start + size - 1, len(code)))
            )
    parts = np.zeros(len(code))
    for value, spans in enumerate(places.values(), 1):
        for start, end in spans:
            parts[start:end] += value / len(spans) / max(end - start, 1)
    return parts


@given(st.text("ab \n\0", min_size=1, max_size=40))
def test_a_value_goes_to_the_characters_of_its_n_gram(code):
    view, documents = View(3, characters=True), pack([code])
    values = np.arange(1, len(view.ngrams(documents).items) + 1, dtype=np.float32)
    assert spread(view, documents, values) == pytest.approx(plain_spread(code, 3), abs=1e-4)


@given(CODES, st.sampled_from(VIEWS))
def test_spreading_keeps_each_documents_sum(codes, view):
    documents = pack([f"x ;{code}" for code in codes])
    hashes, bounds = view.ngrams(documents)
    values = (hashes % 7).astype(np.float32)
    sums = np.add.reduceat(spread(view, documents, values), documents.bounds[:-1])
    assert sums == pytest.approx([part.sum() for part in np.split(values, bounds[1:-1])], abs=1e-3)


def test_a_models_trace_adds_up_to_its_lead(learning, unknown):
    texts, pairs = [sample.code for sample in unknown], np.array([[3, 5]] * len(unknown))
    scores = learning.model.method.score(texts, Workers())
    traces = learning.model.trace(texts, pairs, Workers())
    assert [t.sum() for t in traces] == pytest.approx(scores[:, 3] - scores[:, 5], abs=2e-3)


@pytest.mark.parametrize("family", FAMILIES)
def test_choices_add_up_to_their_cosine(known, family):
    choices = Choices([sample.code for sample in known], np.arange(len(known)) // 6)
    mixes, rows = np.eye(len(known), dtype=np.float32)[[1, 30]], np.array([0, 0])
    size = len(known[0].code)
    trace = choices.trace(family, rows, np.arange(3) * size, mixes)
    assert trace.reshape(2, -1).sum(axis=1) == pytest.approx(
        choices.cosines(family)[0, [1, 30]], abs=1e-4
    )


def test_an_audits_trace_adds_up_to_its_score(known):
    numbers = np.arange(len(known))
    kin = np.where(numbers == 1, 0, numbers)
    labels = profiles.Labels(numbers // 6, np.zeros(len(known), np.int64), kin)
    whole, _, _, compared = profiles.profile_class([s.code for s in known], labels, Workers())
    anchors = numbers != 8
    fits = whole.fits(anchors)
    traces = compared.trace(numbers, [whole.mix(anchors, fits, numbers, 1)], Workers())
    assert [trace.sum() for trace in traces] == pytest.approx(fits.own, abs=5e-3)


# Each habit by its first way: code that takes it, and code that takes the other.
SHOWN = {
    "c": {
        "indents with tabs": ("\tx;", "  x;"),
        "space at the end of a line": ("x; \n", "x;\n"),
        "two or more blank lines together": ("a;\n\n\nb;", "a;\n\nb;"),
        "blank lines keep their indentation": ("a;\n  \nb;", "a;\n\nb;"),
        "indents by under four spaces": ("f() {\n  x;", "f() {\n    x;"),
        "space after a comma": ("f(a, b)", "f(a,b)"),
        "spaces around =": ("a = 1", "a=1"),
        "spaces around comparisons": ("a <= 1", "a==1"),
        "spaces around +": ("a + 1", "a+1"),
        "space inside an opening bracket": ("f( a )", "f(a)"),
        "brace on its own line": ("f()\n{", "f() {"),
        "space before a brace": ("f() {", "f(){"),
        "space after `if`": ("if (a)", "if(a)"),
        "space after `for`": ("for (;;)", "for(;;)"),
        "space after ; within a line": ("a; b", "a;b"),
        "`else` after the brace": ("} else", "}\nelse"),
        "body on the line of its `if`": ("if (a) b;", "if (a)\n b;"),
        "blank line after an opening brace": ("{\n\na;", "{\na;"),
        "space after `#include`": ("#include <a>", "#include<a>"),
        "* beside the name": ("char *a;", "char* a;"),
        "spaces around <<": ("a << b", "a<<b"),
        "variables in camelCase": ("int aBc = 1;", "int a_bc = 1;"),
        "variables of one or two letters": ("ab = 1;", "long long abc = 1;"),
        "variables of several words": ("rowSum = 1;", "total = 1;"),
        "variables that start with a capital": ("N = 1;", "n = 1;"),
        "variables with a number, as in `x2`": ("x2 = 1;", "x = 1;"),
        "loop variables of one letter": ("for (int i = 0;;)", "for (int row = 0;;)"),
        "functions in camelCase": ("static int doIt(", "void *do_it("),
        "comments after code": ("a; // b", "// b"),
        "space after the comment mark": ("// a", "//a"),
        "comments start with a capital": ("// A", "/* a */"),
        "comments end in a full stop": ("/* a. */", "// a"),
        "comments in /* */": ("/* a */", "// a"),
        "`x += y`": ("a += 1;", "a = a + b;"),
        "`while` loops": ("while (a)", "for (;;)"),
        "`++i`": ("++i;", "i++;"),
        "braces around the body of an `if`": ("if (a) {", "if (a) b;"),
        "`return (x);`": ("return (a);", "return a;"),
        "counter declared in the `for`": ("for (int i = 0;", "for (i = 0;"),
        "several variables in one declaration": ("int a, b;", "int a = 1;"),
        "variables set where they are declared": ("int a = 1;", "int a;"),
        "`main(void)`": ("main(void)", "main()"),
        "`main` takes arguments": ("main(int argc", "main()"),
        "constants by `#define`": ("#define N 9", "const int N = 9;"),
        "`scanf`": ("scanf(", "cin >> a"),
        "`printf`": ("printf(", "cout << a"),
        "`std::` spelled out": ("std::cin", "using namespace std;"),
        "`<bits/stdc++.h>`": ("#include <bits/stdc++.h>", "#include <iostream>"),
        "`typedef`": ("typedef int i;", "using i = int;"),
        "`NULL`": ("NULL", "nullptr"),
        "`endl`": ("a << endl", 'a << "\\n"'),
        "loops over elements": ("for (auto a : b)", "for (std::size_t a;;)"),
    },
    "java": {
        "`Scanner`": ("new Scanner(", "new BufferedReader("),
        "imports with *": ("import a.b.*;", "import a.b.C;"),
        "`int[] a`": ("int[] a;", "int a[];"),
        "`printf`": ("out.printf(", "out.println(String.format("),
        "`new List<>()`": ("new A<>()", "new A<B>()"),
        "`private` helpers": ("private static int f(", "static int f("),
        "declares as `List` or `Map`": ("List<A> a;", "ArrayList<A> a;"),
    },
    "python": {
        "body on the line of its colon": ("if a: b", "if a:\n  b"),
        "two blank lines before `def`": ("a\n\n\ndef f", "a\n\ndef f"),
        "functions in camelCase": ("def doIt(", "def do_it("),
        "functions have a docstring": ('def f():\n  """A."""', "def f():\n  a"),
        "strings in single quotes": ("'a\"'", '"a"'),
        "f-strings": ("f'a'", "'a' % b"),
        "comprehensions": ("[a for a in b]", "a.append(b)"),
        "`from x import y`": ("from a import b", "import a"),
        "type hints": ("def f(a) -> int:", "def f(a):"),
        "`range(len(x))`": ("for i in range(len(a))", "for i in enumerate(a)"),
        "`range(0, n)`": ("range(0, n)", "range(n)"),
        "brackets around a condition": ("if (a):", "if a:"),
        "`input()`": ("input()", "sys.stdin"),
        "`with open(...)`": ("with open(a)", "f = open(a)"),
        "`list()` or `dict()`": ("a = list()", "a = []"),
        "`is None`": ("a is None", "a == None"),
        "`__main__` guard": ("if __name__ ==", "main()"),
    },
}


@pytest.mark.parametrize("number", range(len(HABITS)), ids=lambda n: HABITS[n].ways[0])
def test_each_habit_tells_its_two_ways_apart(number):
    habit = HABITS[number]
    language = next(
        name
        for name, shown in SHOWN.items()
        if habit.ways[0] in shown and name in (habit.languages or SHOWN)
    )
    for way, code in enumerate(SHOWN[language][habit.ways[0]]):
        tally = Tally(code, language)
        assert tally.counts[number].tolist() == [1 - way, way]
        assert len(list(tally.lines(number, way))) == 1


@pytest.mark.parametrize(
    ("way", "code", "language", "counts"),
    [
        ("indents with tabs", "/* a\n * b\n */\n\tx;", "c", [1, 0]),
        ("spaces around =", "x = f(a=1, b=2)", "python", [1, 0]),
        ("`Scanner`", "new Scanner(new BufferedReader(a))", "java", [1, 0]),
        ("variables of several words", "MAX_N = 3", "python", [0, 0]),
        ("comments after code", 's = """a"""', "python", [0, 0]),
    ],
)
def test_what_only_looks_like_an_occasion(way, code, language, counts):
    number = next(n for n, habit in enumerate(HABITS) if habit.ways[0] == way)
    assert Tally(code, language).counts[number].tolist() == counts


def test_habits_are_not_counted_in_strings_or_comments():
    tally = Tally('/* f(a,b)\n */ s = "f(a,b)";\nf(a,\nb, c); // f(a,b)', "c")
    [number] = (n for n, habit in enumerate(HABITS) if habit.ways[0] == "space after a comma")
    assert tally.counts[number].tolist() == [1, 0]
    assert list(tally.lines(number, 0)) == [4]


def passages(evidence):
    for side in (evidence.like, evidence.unlike):
        yield from ((found.here, found.known) for found in (*side.lines, *side.habits))


def assert_quotes_truly(evidence, samples):
    codes = {sample.id: sample.code.split("\n") for sample in samples}
    assert evidence.like.lines or evidence.unlike.lines
    for here, known in passages(evidence):
        assert here.id in evidence.files
        assert known is None or known.id in evidence.known_files
        for passage in filter(None, (here, known)):
            lines = codes[passage.id][passage.first_line - 1 : passage.last_line]
            assert passage.text == "\n".join(lines)


def test_an_attribution_points_at_the_authors_own_work(known, unknown):
    found = whowrote.attribute(known, unknown, explain=True)
    assert [replace(r, evidence=None) for r in found.results] == list(
        whowrote.attribute(known, unknown).results
    )
    for result in found.results:
        assert_quotes_truly(result.evidence, known + unknown)
        assert all(
            one.known.id.startswith(f"{result.evidence.author}/")
            for one in result.evidence.like.lines
        )
        assert result.evidence.like.habits


def test_a_model_gives_lines_and_says_what_it_lacks(learning, unknown):
    found = whowrote.attribute(learning, [unknown[0], Sample("")], explain=True)
    evidence = found.results[0].evidence
    assert evidence.like.lines and not evidence.like.habits and not evidence.known_files
    assert found.results[1].evidence is None
    assert any("holds no code" in note for note in found.summary.notes)


def test_only_the_default_method_explains(known):
    with pytest.raises(InputError, match="Only ngram can explain"):
        whowrote.attribute(known, known[0], method="identifiers-forest", explain=True)


def test_a_review_has_habits_with_true_counts_and_no_starter_code():
    samples = [
        replace(s, code=STARTER + (program(100, 2) if s.id == "a3/t2.c" else s.code))
        for s in corpus(24, 6)
    ]
    samples.append(Sample(program(100, 7), "a3", "a3/t2b.c", "t2", "c"))
    first, *others = whowrote.audit(samples, explain=True).results
    assert (first.verdict, first.evidence.files) == ("review", ("a3/t2.c", "a3/t2b.c"))
    assert set(first.evidence.known_files) == {f"a3/t{n}.c" for n in (0, 1, 3, 4, 5)}
    for result in (first, *others):
        assert_quotes_truly(result.evidence, samples)
        for here, _ in passages(result.evidence):
            assert here.id == "a3/t2b.c" or here.first_line >= STARTER.count("\n")
    author, habit = next(
        (int(result.author[1:]), one)
        for result in others
        for one in result.evidence.like.habits
        if result.task == "t0" and result.author != "a3" and "after `for`" in one.habit
    )
    assert habit.uses == habit.occasions == program(author, 0).count("for")
    assert habit.known_occasions == sum(program(author, task).count("for") for task in range(1, 6))
    alike = sum(("for (" in program(a, 0)) == ("for (" in program(author, 0)) for a in range(24))
    assert habit.class_share == pytest.approx(alike / 24, abs=1e-3)
    assert re.fullmatch(
        r".*: \d+ of \d+ in the known work, \d+ of \d+ here; a habit of \d+% of the class",
        habit.sentence,
    )
    assert first.evidence.unlike.habits


def test_verify_link_and_segments_explain_too(known):
    own = [*corpus([200], 3), Sample(program(200, 9), id="asked", language="c")]
    [result] = whowrote.verify(
        own[3], known=own[:3], population=corpus(24, 3), explain=True
    ).results
    assert_quotes_truly(result.evidence, own)
    split = [replace(s, author="twin") if s.id in ("a0/t0.c", "a0/t1.c") else s for s in known]
    link = whowrote.link(split, explain=True).results[0]
    assert (link.author, link.evidence.author) == ("a0", "twin")
    assert_quotes_truly(link.evidence, known)
    mixed = Sample(program(1, 50) + program(2, 50), id="mixed.c", language="c")
    for part in whowrote.segments(known, mixed, explain=True).results:
        assert_quotes_truly(part.evidence, [*known, mixed])
        for here, _ in passages(part.evidence):
            assert part.first_line <= here.first_line <= here.last_line <= part.last_line


def test_places_in_a_notebook_are_cells_and_lines(tmp_path, known):
    cells = program(1, 50), program(1, 51)
    make(tmp_path, {"a.ipynb": as_notebook(*cells, language="c")})
    [result] = whowrote.attribute(known, tmp_path / "a.ipynb", explain=True).results
    for here, _ in passages(result.evidence):
        lines = cells[here.cell - 2].split("\n")[here.first_line - 1 : here.last_line]
        assert here.text == "\n".join(lines)


def test_the_terminal_shows_both_sides_and_no_control_character(tmp_path, known, capsys):
    make(tmp_path, {f"k/{s.id}": s.code.replace("\n", "\x1b\n") for s in known})
    make(tmp_path, {"u.c": program(1, 50).replace("\n", "\x1b\n")})
    assert run(["attribute", str(tmp_path / "k"), str(tmp_path / "u.c"), "--explain"]) == 0
    out = capsys.readouterr().out
    assert re.search(r"For the verdict: like .* a1\n.*Layout\n.*Against the verdict", out, re.S)
    assert "\\x1b" in out
    assert "\x1b" not in out
