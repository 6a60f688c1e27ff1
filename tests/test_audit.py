import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from synthetic import STARTER, corpus, program, write_folder

import whowrote
from whowrote import InputError, Sample
from whowrote.model import assessment

PLANTED = "a3/t2.c"


def changed(samples, codes):
    return [replace(sample, code=codes.get(sample.id, sample.code)) for sample in samples]


def by_id(audit):
    return {result.id: result for result in audit.results}


def queue(audit):
    return {result.id for result in audit.results if result.verdict == "review"}


@pytest.fixture(scope="module")
def planted():
    return changed(corpus(24, 6), {PLANTED: program(100, 2)})


@pytest.fixture(scope="module")
def audit(planted):
    return whowrote.audit(planted)


def test_an_honest_class_has_an_empty_queue(capfd):
    found = whowrote.audit(corpus(24, 6))
    assert found.summary.verdicts == {"consistent": 144}
    assert capfd.readouterr() == ("", "")


def test_a_planted_file_heads_the_queue_alone(audit):
    first, second = audit.results[:2]
    assert (first.id, first.author, first.task, first.files) == (PLANTED, "a3", "t2", (PLANTED,))
    assert queue(audit) == {PLANTED}
    assert first.score > 0.7 > second.score
    assert audit.summary.flags_raised == 1
    assert 0 < audit.summary.false_flags_expected <= 24 * 0.05


def test_order_and_threads_change_nothing(planted, audit):
    shuffled = Random(0).sample(planted, len(planted))
    assert whowrote.audit(shuffled, threads=1).results == audit.results


def test_a_stricter_rate_empties_the_queue_and_calls_nothing_consistent_for_it(planted):
    found = whowrote.audit(planted, false_flag_rate=1e-12)
    assert by_id(found)[PLANTED].verdict == "not-enough-evidence"


@pytest.mark.parametrize("rate", [0, 1, 5, -0.1, float("nan"), "5%"])
def test_a_bad_rate(planted, rate):
    with pytest.raises(InputError, match="false-flag-rate must be above 0 and below 1"):
        whowrote.audit(planted, false_flag_rate=rate)


def test_one_planted_file_of_three_leaves_the_other_two_alone():
    found = by_id(whowrote.audit(changed(corpus(40, 3), {PLANTED: program(100, 2)})))
    assert [found[f"a3/t{n}.c"].verdict for n in range(3)] == ["consistent"] * 2 + ["review"]


def test_of_two_that_differ_neither_is_flagged_unless_one_is_trusted():
    samples = changed(corpus(40, 2), {"a3/t1.c": program(100, 1)})
    found = whowrote.audit(samples)
    assert {by_id(found)[f"a3/t{n}.c"].verdict for n in (0, 1)} == {"not-enough-evidence"}
    assert "Nothing could be flagged" in found.summary.notes[-1]
    assert queue(whowrote.audit(samples[1::2], trusted=samples[::2])) == {"a3/t1.c"}


def test_trusted_work_shows_up_a_regular_ghostwriter():
    samples = changed(corpus(24, 6), {f"a3/t{n}.c": program(100, n) for n in range(1, 6)})
    rows = [vars(s) | {"trusted": "Yes" if s.task == "t0" else ""} for s in samples]
    found = whowrote.audit(rows)
    assert queue(found) == {f"a3/t{n}.c" for n in range(1, 6)}
    assert by_id(found)["a3/t0.c"].score is None
    with pytest.raises(InputError, match="'maybe' under `trusted`"):
        whowrote.audit([*rows[1:], rows[0] | {"trusted": "maybe"}])


def test_a_formatter_is_layout_changed_and_no_disguise():
    def formatted(code):
        return re.sub(r"([;{}]) ", "\\1\n", " ".join(re.findall(r"\w+|\S", code)))

    codes = {"a5/t1.c": formatted(program(5, 1)), PLANTED: formatted(program(100, 2))}
    found = whowrote.audit(changed(corpus(24, 6), codes))
    assert queue(found) == {PLANTED}
    assert by_id(found)["a5/t1.c"].verdict == "layout-changed"


@pytest.mark.parametrize(
    "form",
    [
        "/* {name}, {number} */\n{code}",
        "{code}\n// by {name} ({number})",
        "#include <x.h>\n// {name}\n{code}",
        "package edu.{number}x.{first};\n{code}",
        '{code}\nvoid hello() {{ puts("{name} #{number}"); int id = {number}; }}',
    ],
)
def test_a_name_vouches_for_nothing(planted, form):
    def signed(name_of):
        names = [name_of(int(sample.author[1:])) for sample in planted]
        return [
            replace(s, code=form.format(name=name, first=name.split()[0], number=n, code=s.code))
            for s, (name, n) in zip(planted, names, strict=True)
        ]

    own = whowrote.audit(signed(lambda n: (f"{'Zo' * (n + 1)} O'Ré{chr(97 + n)}", 40117 + 991 * n)))
    same = whowrote.audit(signed(lambda n: ("Ana Rivas", 12345)))
    assert queue(own) == {PLANTED}
    assert {r.id: r.score for r in own.results} == pytest.approx(
        {r.id: r.score for r in same.results}, abs=0.002
    )


@pytest.mark.parametrize("is_given", [True, False])
def test_starter_code_is_left_out(planted, is_given):
    samples = [replace(sample, code=STARTER + sample.code) for sample in planted]
    samples = changed(samples, {"a7/t1.c": STARTER})
    found = whowrote.audit(samples, starter=Sample(STARTER) if is_given else None)
    assert queue(found) == {PLANTED}
    assert by_id(found)["a7/t1.c"].reason.startswith("too little code: 0 characters besides")
    assert 0.3 < found.summary.starter.share < 0.7


def test_what_cannot_be_compared_is_never_consistent(planted):
    python = "def count(words):\n    return {word: words.count(word) for word in set(words)}\n"
    extra = [
        Sample("", "a1", "empty", "t9", "c"),
        Sample(python, "a1", "other language", "t8", "python"),
        Sample(program(60, 1), "new", "only work", "t1", "c"),
    ]
    found = by_id(whowrote.audit(planted + extra))
    assert {(found[s.id].verdict, found[s.id].score) for s in extra} == {
        ("not-enough-evidence", None)
    }


def test_a_copied_file_is_reported_and_only_the_copy_is_flagged():
    found = whowrote.audit(changed(corpus(24, 6), {PLANTED: program(9, 2)}))
    assert queue(found) == {PLANTED}
    assert by_id(found)["a9/t2.c"].verdict == "not-enough-evidence"
    assert PLANTED in by_id(found)["a9/t2.c"].reason


def long_class():
    """Each program is long enough that no two are alike by chance."""
    return [
        replace(s, code="".join(program(int(s.author[1:]), f"{s.task}-{n}") for n in range(3)))
        for s in corpus(24, 6)
    ]


@pytest.mark.parametrize("edit", [("\n}", "\nint zz;}", 1), ("sum", "amount"), ("\n", "\n  ")])
def test_an_edited_copy_never_gets_its_source_flagged(edit):
    samples = long_class()
    [source] = (sample for sample in samples if sample.id == "a9/t2.c")
    before = by_id(whowrote.audit(samples))[source.id]
    found = whowrote.audit(changed(samples, {PLANTED: source.code.replace(*edit)}))
    assert queue(found) == {PLANTED}
    assert by_id(found)[source.id].score == pytest.approx(before.score, abs=0.1)


def test_a_regular_copier_is_neither_cleared_nor_flagged_for_their_own_work():
    samples = long_class()
    copies = {f"a3/{s.task}.c": s.code + "int zz;" for s in samples[54:60] if s.task != "t0"}
    found = whowrote.audit(changed(samples, copies))
    assert not queue(found)
    assert all("a9/" in by_id(found)[name].reason for name in copies)


def test_a_file_that_a_few_were_handed_is_left_aside():
    extra = [Sample(STARTER * 3, f"a{n}", f"a{n}/harness.c", "t1", "c") for n in range(3)]
    found = whowrote.audit(corpus(24, 6) + extra)
    assert not queue(found)
    assert any("--starter" in note for note in found.summary.notes)


def test_what_is_new_in_a_file_with_a_template_is_still_judged():
    template = "".join(program(3, n) for n in range(70, 80))
    samples = changed(corpus(24, 6), {f"a3/t{n}.c": template + program(3, n) for n in range(6)})
    given = Sample("extern  const  char *const  names[ MOST ], *const  others[ LEAST ], *rest;")
    given = replace(given, author="a3", id="a3/given.h", task="t2", language="c")
    [result] = (r for r in whowrote.audit([*samples, given], explain=True).results if r.files[1:])
    assert (result.verdict != "review", PLANTED in result.evidence.files) == (True, True)


def test_neither_a_draft_nor_a_resubmission_vouches(planted):
    draft = Sample(program(100, 2) + "int more;", "a3", "draft", language="c")
    assert queue(whowrote.audit([replace(s, task=None) for s in planted] + [draft])) == {
        PLANTED,
        "draft",
    }
    again = Sample(program(100, 2), "a3", "again", "t7", "c")
    assert queue(whowrote.audit([*planted, again])) == {PLANTED, "again"}


def test_a_library_carried_between_tasks_does_not_vouch(planted):
    library = program(3, 70) + program(3, 71) + program(3, 72)
    carried = [Sample(library, "a3", f"a3/lib{n}.c", f"t{n}", "c") for n in range(6)]
    [flagged] = (r for r in whowrote.audit(planted + carried).results if r.verdict == "review")
    assert flagged.files == ("a3/lib2.c", PLANTED)


def test_each_path_is_a_task(planted, audit, tmp_path):
    forms = "{task}/{author}.c", "{task}/{author}/main.c"
    moved = [replace(s, id=forms[s.task > "t2"].format(**vars(s))) for s in planted]
    write_folder(moved, tmp_path, lambda code: code.replace("\n", "\r\n").encode("utf-16"))
    found = whowrote.audit(sorted(tmp_path.iterdir()))
    assert queue(found) == {"t2/a3.c"}
    scores = [{(r.author, r.task): r.score for r in one.results} for one in (found, audit)]
    assert scores[0] == scores[1]


def test_a_large_class_is_compared_in_parts(planted, monkeypatch):
    monkeypatch.setattr(assessment, "_MOST_SUBMISSIONS", 80)
    found = whowrote.audit(planted)
    assert (found.summary.assessed, found.results[0].id) == (144, PLANTED)


def test_too_small_a_class_says_what_is_needed():
    found = whowrote.audit(corpus(2, 3))
    assert found.summary.verdicts == {"not-enough-evidence": 6}
    assert "That takes 3 authors" in found.summary.notes[0]


@settings(max_examples=25)
@given(st.lists(st.text('ab (){};\n/*"', min_size=70, max_size=150), min_size=1, max_size=4))
def test_any_class_gets_a_verdict_for_each_submission(texts):
    samples = [Sample(texts[n % len(texts)] + "x" * (n % 5), f"a{n % 4}") for n in range(16)]
    results = whowrote.audit(samples).results
    assert len(results) == 16
    assert all(r.score is None or abs(r.score) < 1000 for r in results)


def test_trusted_work_leaves_a_lone_corpus_as_it_is_read(planted, tmp_path):
    write_folder(planted, tmp_path / "class")
    write_folder(corpus(24, [9]), tmp_path / "exam")
    found = whowrote.audit(tmp_path / "class", trusted=tmp_path / "exam")
    assert queue(found) == {f"class/{PLANTED}"}


def test_an_old_file_with_a_small_edit_does_not_vouch(planted):
    old = Sample(program(3, 0) + "int more;", "a3", "a3/old.c", "t2", "c")
    assert queue(whowrote.audit([*planted, old])) == {"t2/a3"}


@pytest.mark.parametrize("tasks", [2, 3])
def test_files_by_one_ghostwriter_do_not_vouch_for_each_other(tasks):
    codes = {f"a3/t{n}.c": program(100, n) for n in range(tasks)}
    found = by_id(whowrote.audit(changed(corpus(24, 6), codes)))
    assert {found[name].verdict for name in codes} == {"not-enough-evidence"}


def test_a_misread_code_page_moves_no_score(planted):
    def scores(words):
        samples = [replace(s, code=s.code.replace(";", f"; /* {words} */", 1)) for s in planted]
        return {result.id: result.score for result in whowrote.audit(samples).results}

    assert scores("합계") == scores("합계".encode("euc-kr").decode("latin-1"))


@pytest.mark.parametrize("language", [None, "html"])
def test_a_long_stray_file_does_not_displace_the_code(planted, language):
    found = whowrote.audit([*planted, Sample("<p>1 2</p>\n" * 400, "a3", "a3/out", "t2", language)])
    assert queue(found) == {"t2/a3"}
    assert any("Left aside" in note and "a3/out" in note for note in found.summary.notes)
