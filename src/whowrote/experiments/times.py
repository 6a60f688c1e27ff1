"""The `time` column as something that can be ordered."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime

import numpy as np
from numpy.typing import NDArray

from whowrote.runtime.errors import InputError


def order_in_time(values: Sequence[str]) -> NDArray[np.float64]:
    """Either all are numbers, such as years, or all are dates that start with the year."""
    try:
        numbers = [float(value) for value in values]
    except ValueError:
        numbers = [math.nan]
    return np.array(numbers if all(map(math.isfinite, numbers)) else list(map(_moment, values)))


def _moment(value: str) -> float:
    try:
        moment = datetime.fromisoformat(value.replace("/", "-"))
    except ValueError as error:
        # 01/02/2024 is a different day on each side of the Atlantic, so it is not guessed at.
        raise InputError(
            f"Cannot place the time {value!r}. Write all times as numbers, such as 2024, "
            "or all as dates, such as 2024-02-01 or 2024-02-01 18:30."
        ) from error
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
