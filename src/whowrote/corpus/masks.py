"""Leaving code out of a judgement without moving the rest."""

from collections.abc import Callable, Iterable

from whowrote.languages.alphabet import GAP, to_bytes

Span = tuple[int, int]

MIN_CHARACTERS = 50  # other than whitespace; "hello world" is shorter in most languages
TOO_LITTLE = "too little code"

_BLANKS = f" \t\n\r\f\v{GAP}"


def masked(code: str, spans: Iterable[Span]) -> str:
    """Each character of the spans becomes a GAP."""
    return rewritten(code, spans, lambda text: GAP * len(text))


def rewritten(code: str, spans: Iterable[Span], rewrite: Callable[[str], str]) -> str:
    """The spans may overlap."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if end > max(start, done):
            parts += code[done:start], rewrite(code[max(start, done) : end])
            done = end
    return "".join([*parts, code[done:]])


def squeezed(code: str) -> bytes:
    """What is left without whitespace and masks. Copies agree in this."""
    return to_bytes(code).translate(None, _BLANKS.encode())


def size_of(code: str) -> int:
    """The ASCII characters that are not masked. The number of others depends on the encoding."""
    return len(code.encode("ascii", "ignore")) - code.count(GAP)


def is_blank(code: str) -> bool:
    return not code.strip(_BLANKS)


def too_short(code: str) -> str | None:
    """The reason not to judge the code, if there is too little of it."""
    if len(squeezed(code[: 10 * MIN_CHARACTERS])) >= MIN_CHARACTERS:  # settles most, and quickly
        return None
    if (found := len(squeezed(code))) >= MIN_CHARACTERS:
        return None
    besides = " besides what was left out" if GAP in code else ""
    return f"{TOO_LITTLE}: {found} characters{besides}, and {MIN_CHARACTERS} are needed"
