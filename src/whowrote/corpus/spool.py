"""Code that waits in a temporary file, so that any amount can be read in bounded memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from os import SEEK_END
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO

from whowrote.corpus.text import clean_code
from whowrote.runtime.errors import InputError

_IN_MEMORY = 16_000_000  # bytes


class Spool:
    """While code is here, its sample holds a ticket in its place."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._places: dict[str, tuple[int, int]] = {}

    def put(self, code: str) -> str:
        """Gives the ticket. Empty code stays empty."""
        if not (code := clean_code(code)):
            return code
        if (ticket := _ticket(code)) not in self._places:
            try:
                start = self._file.seek(0, SEEK_END)
                length = self._file.write(_encoded(code))
            except OSError as error:
                raise InputError(
                    f"Cannot keep the files in {gettempdir()}: {error.strerror}. "
                    "Set TMPDIR to a folder with room for them."
                ) from error
            self._places[ticket] = start, length
        return ticket

    def code_of(self, held: str) -> str:
        """Of what a sample holds: a ticket, or code that never came here."""
        if held not in self._places:
            return held
        start, length = self._places[held]
        self._file.seek(start)
        return self._file.read(length).decode(errors="surrogatepass")

    def ticket_of(self, held: str) -> str:
        """It depends on the code alone, so it still shows which files are the same."""
        return held if held in self._places else _ticket(held)


@contextmanager
def new_spool() -> Iterator[Spool]:
    """Its file has no name, so not even a kill leaves code behind."""
    with SpooledTemporaryFile(_IN_MEMORY) as file:
        yield Spool(file)


def _ticket(code: str) -> str:
    return sha256(_encoded(code)).hexdigest()[:32]


def _encoded(code: str) -> bytes:
    return code.encode(errors="surrogatepass")
