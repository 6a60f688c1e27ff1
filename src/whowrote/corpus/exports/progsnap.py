"""ProgSnap2: events in `MainTable.csv`, each of which names a state of the code in `CodeStates`."""

from collections import defaultdict
from dataclasses import replace

from whowrote.corpus.exports.claims import Claim, Claims, moment
from whowrote.corpus.item import Item, Person
from whowrote.corpus.sample import Skipped
from whowrote.corpus.tables.header import Header, Row
from whowrote.corpus.tables.rows import rows_of
from whowrote.corpus.text import clean_label
from whowrote.corpus.walk.folder import Folder
from whowrote.languages.catalog import language_of_file

MAIN_TABLE = "MainTable.csv"

_ADVICE = "ProgSnap2 requires it."
_EVENTS = Header(("codestateid",), ("subjectid", "codestateid"), "`CodeStateID`", _ADVICE)
_STATES = Header(("codestateid",), ("codestateid", "code"), "`CodeStateID`", _ADVICE)
_RANKS = {"submit": 2, "run.program": 1}


def claims(folder: Folder) -> Claims:
    events, kept = folder.file(MAIN_TABLE), folder.entries.get("CodeStates")
    if events is None or kept is None:
        return None
    table = kept.file("CodeStates.csv")
    states = _in_table(table, kept) if table else kept.entries
    found, used = [], set()
    for (subject, task), event in _last_events(events).items():
        name = _cell(event, "codestateid")
        missing = Item((*kept.path, name), reason="a code state that the data set lacks")
        state = states.get(name) or Folder(name, kept.depth + 1, [missing])
        if name in used:  # equal code may be kept once
            state = replace(state, items=list(map(replace, state.items)))
        used.add(name)
        language = language_of_file(_cell(event, "codestatesection"))
        time = moment(_cell(event, "servertimestamp"))
        found.append(Claim(state, (Person(subject),), None, task, time, language))
    reason = "not a last submission or run"
    return found + [Claim(one, (), reason=reason) for n, one in states.items() if n not in used]


def _in_table(table: Item, kept: Folder) -> dict[str, Folder]:
    states = {}
    for row in rows_of(table, _STATES):
        if not isinstance(row, Skipped):
            name = _cell(row, "codestateid")
            item = Item((*kept.path, name), str(row.get("code") or ""))
            states[name] = Folder(name, kept.depth + 1, [item])
    return states


def _last_events(events: Item) -> dict[tuple[str, str], Row]:
    """For each subject and task, the last submission, or else the last run."""
    last: dict[tuple[str, str, str], tuple[tuple[float, ...], Row]] = {}
    for row in rows_of(events, _EVENTS):
        if isinstance(row, Skipped) or not (rank := _RANKS.get(_cell(row, "eventtype").lower())):
            continue
        order, time = _cell(row, "order"), moment(_cell(row, "servertimestamp"))
        place = rank, int(order) if order.isdecimal() else 0, time.timestamp() if time else 0
        key = _cell(row, "subjectid"), _cell(row, "assignmentid"), _cell(row, "problemid")
        if key[0] and place >= last.get(key, (place,))[0]:
            last[key] = place, row
    assignments = defaultdict(set)
    for _, assignment, problem in last:
        assignments[problem].add(assignment)
    return {
        (subject, "/".join(filter(None, [part * (len(assignments[problem]) > 1), problem]))): row
        for (subject, part, problem), (_, row) in last.items()
    }


def _cell(row: Row, column: str) -> str:
    return clean_label(row.get(column)) or ""
