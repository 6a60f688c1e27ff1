"""Answers as a table, JSON, CSV or HTML. Knows nothing of how they were computed."""

from typing import Literal

Format = Literal["table", "json", "csv"]
