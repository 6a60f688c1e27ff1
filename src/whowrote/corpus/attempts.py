"""Of several attempts at a task, the last counts."""

from collections.abc import Sequence

from whowrote.corpus.item import Item


def rule_out_earlier_attempts(authored: Sequence[tuple[str | None, Item]]) -> None:
    """The last that holds code, that is: a report sent afterwards does not undo the program."""
    attempts = [
        ((author, item.task), item.attempt, item)
        for author, item in authored
        if item.attempt is not None and author and not item.reason
    ]
    last: dict[object, float] = {}
    for key, attempt, _ in attempts:
        last[key] = max(last.get(key, attempt), attempt)
    for key, attempt, item in attempts:
        if attempt < last[key]:
            item.skip("an earlier attempt")
