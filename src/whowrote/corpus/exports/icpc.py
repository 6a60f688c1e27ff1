"""An ICPC contest package: `submissions.json`, and `submissions/<id>/files.zip`."""

import json
from typing import Any

from whowrote.corpus.exports.claims import Claim, Claims, moment
from whowrote.corpus.item import Item, Person
from whowrote.corpus.tables.rows import bytes_of
from whowrote.corpus.text import text_of
from whowrote.corpus.walk.folder import Folder
from whowrote.runtime.errors import InputError


def claims(folder: Folder) -> Claims:
    listing, submissions = folder.file("submissions.json"), folder.entries.get("submissions")
    if listing is None or submissions is None:
        return None
    rows = _rows(listing)
    if not any("team_id" in row and "problem_id" in row for row in rows):
        return None
    teams = _rows(named) if (named := folder.file("teams.json")) else []
    names = {str(team.get("id")): team.get("name") for team in teams}
    found = {}
    for row in rows:
        entry, team = submissions.entries.get(str(row.get("id"))), row.get("team_id")
        if entry and team is not None:
            name = f"{names[str(team)]} ({team})" if names.get(str(team)) else str(team)
            found[entry] = Claim(
                entry,
                (Person(name),),
                task=str(row.get("problem_id")),
                time=moment(row.get("time")),
                language=str(row.get("language_id") or "") or None,
            )
    return list(found.values())


def _rows(listing: Item) -> list[dict[str, Any]]:
    text = text_of(bytes_of(listing))
    try:
        rows = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{'/'.join(listing.path)} is not whole JSON: {error}.") from error
    return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []
