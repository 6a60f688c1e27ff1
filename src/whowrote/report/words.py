"""Numbers and names as every output words them."""

import re
from collections.abc import Iterable


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def in_natural_order(names: Iterable[str]) -> list[str]:
    """`hw2` before `hw10`."""
    return sorted(names, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(20), name), name))


def counted(verdicts: dict[str, int]) -> str:
    return ", ".join(f"{number:,} {verdict}" for verdict, number in verdicts.items())


def percentage(probability: float) -> str:
    """Never rounded to certainty."""
    return ">99.9%" if probability > 0.999 else f"{probability:.1%}"
