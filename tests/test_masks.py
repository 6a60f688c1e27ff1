from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from synthetic import STARTER, corpus, program

import whowrote
from whowrote import InputError, Sample
from whowrote.corpus.masks import masked, squeezed
from whowrote.corpus.names import name_spans
from whowrote.corpus.starter.removal import given_starters, remove_starters

GIVEN = given_starters([Sample(STARTER, id="starter.c")])


def without(code, starters=GIVEN):
    return remove_starters([Sample(code)], starters, infer=False).samples[0].code


@pytest.mark.parametrize(
    "edit",
    [
        lambda code: code,
        lambda code: code.replace("    ", "\t"),
        lambda code: code.replace(")\n{", ") {").replace(" = ", "="),
    ],
)
def test_a_starter_is_found_however_it_is_laid_out(edit):
    assert squeezed(without(edit(STARTER) + program(1, 1))) == squeezed(program(1, 1))


def test_what_is_written_into_a_starter_stays():
    code = STARTER.replace("    buffer[length] = 0;\n", "    buffer[length] = 0;\n    mine(7);\n")
    assert squeezed(without(code)) in (b"mine(7)", b"mine(7);", b"mine(7);returnlength;}")


def test_an_idiom_is_not_a_starter_and_one_that_matches_nothing_is_reported():
    code = "#include <stdio.h>\n" + program(1, 1)
    removal = remove_starters([Sample(code)], GIVEN, infer=False)
    assert removal.samples[0].code == code
    assert removal.report.notes == ("Starter code that matches nothing: starter.c.",)


@pytest.mark.parametrize("has_tasks", [True, False])
@pytest.mark.parametrize(("authors", "inferred"), [(9, False), (10, True), (60, True)])
def test_it_is_inferred_from_ten_authors(authors, inferred, has_tasks):
    plain = [s if has_tasks else replace(s, task=None) for s in corpus(authors, 2)]
    assert not remove_starters(plain, (), infer=True).starters
    removal = remove_starters([replace(s, code=STARTER + s.code) for s in plain], (), infer=True)
    assert all(("getchar" not in sample.code) == inferred for sample in removal.samples)
    assert all("getchar()" in found.inferred_code for found in removal.report.found)


def test_it_is_inferred_in_two_versions():
    versions = STARTER + program(90, 90), program(91, 91) + program(91, 92) + program(91, 93)
    plain = corpus(20, 1)
    samples = [replace(s, code=versions[n % 2] + s.code) for n, s in enumerate(plain)]
    kept = remove_starters(samples, (), infer=True).samples
    sizes = [
        len(squeezed(k.code)) / len(squeezed(s.code)) for k, s in zip(kept, plain, strict=True)
    ]
    assert 0.8 < min(sizes) <= max(sizes) < 1.1


def test_a_model_remembers_its_starter_but_not_its_text(known, unknown, tmp_path):
    known, unknown = ([replace(s, code=STARTER + s.code) for s in k] for k in (known, unknown))
    whowrote.learn(known, tmp_path / "m")
    found = whowrote.attribute(tmp_path / "m", unknown[:3])
    assert [result.author for result in found.results] == [s.author for s in unknown[:3]]
    assert found.summary.starter.share > 0.3
    assert b"getchar" not in (tmp_path / "m").read_bytes()


def test_a_starter_that_only_the_unknown_files_have_is_inferred(learning, unknown):
    found = whowrote.attribute(learning, [replace(s, code=STARTER + s.code) for s in unknown])
    assert found.summary.starter.share > 0.3
    assert [result.author for result in found.results] == [sample.author for sample in unknown]


def test_but_a_known_authors_own_template_is_kept(known):
    def with_template(samples):
        return [replace(s, code=STARTER * (s.author == "a1") + s.code) for s in samples]

    found = whowrote.attribute(with_template(known), with_template(corpus([1], range(50, 62))))
    assert (found.summary.starter.share, found.summary.verdicts) == (0, {"attributed": 12})


def test_the_papers_methods_take_no_starter(known):
    with pytest.raises(InputError, match="Only ngram can leave starter code out"):
        whowrote.learn(known, method="identifiers-forest", starter=Sample(STARTER))


@pytest.mark.parametrize(
    ("language", "code", "left"),
    [
        ("c", "/* Ana */\nf(\"Ana Rivas: %d\\n\", 'a'); // Ana!\nx;", "f(\":%d\\n\",'a');//!x;"),
        ("c", 'f("//", 40117, 100); /* "Ana" */ g();', 'f("//",,100);/*""*/g();'),
        ("python", '"""Ana"""\nx = a // b  # Ana\nby = \'Ana R.\'\n# Ana', "x=a//b#by='.'"),
        ("python", 'by = "Li", "{Ana Rivas}", "x"', 'by="","{}","x"'),
        ("java", "package ana.rivas;\nclass RivasLab {}", ";classLab{}"),
        ("haskell", "{- Ana -}\nf x = x -- Ana\ng = f", "fx=x--g=f"),
        (None, "#include <a>\n# Ana\nx; // Ana\ny;", "#include<a>#x;//y;"),
    ],
)
def test_where_names_are_masked(language, code, left):
    spans = name_spans(Sample(code, "Rivas, Ana", language=language))
    assert squeezed(masked(code, spans)).decode() == left


@given(st.text("ab 1\n\"'`/*#\\é", max_size=60), st.sampled_from(["c", "python", "lua", None]))
def test_masks_move_nothing(text, language):
    code = text + STARTER + text
    [kept] = remove_starters([Sample(code, language=language)], GIVEN, infer=True, names=True)[0]
    assert all(after in (before, "\0") for before, after in zip(code, kept.code, strict=True))
