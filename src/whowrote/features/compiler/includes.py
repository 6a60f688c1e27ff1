"""Making untrusted code unable to pull a local file into the compiler."""

import re
from collections.abc import Callable

from whowrote.languages.alphabet import FOREIGN, GAP, to_bytes

_BACKSLASH = r"(?:\\|\?\?/)"  # or its trigraph
# The preprocessor joins such lines before it reads words.
_SPLICES = rf"(?:{_BACKSLASH}[ \t\f\v]*(?:\r\n?|\n))*"
_OPENERS = "|".join(map(_SPLICES.join, ("include", "import", "embed", "dependency")))
_NAME = r"\w[\w+-]*(?:/\w[\w+-]*)*(?:\.\w+)?"  # cannot be absolute, or climb out with `..`
_OPENING = re.compile(
    rf'(?:^[ \t]*)?#[ \t]*include[ \t]*[<"](?P<header>{_NAME})[>"]'
    rf"|(?P<question>__has_include *\( *<{_NAME}>)"
    rf"|(?:{_OPENERS})(?![A-Za-z0-9])",
    re.MULTILINE,
)
# An escape that could stand for a letter of such a word.
_UNIVERSAL_CHARACTER = re.compile(
    rf"{_BACKSLASH}(?!u(?!00[0-7])[0-9a-fA-F]{{4}})(?={_SPLICES}[uUN])"
)
_PLAIN = str.maketrans({GAP: " ", chr(FOREIGN): "_"})

_COMMENT = r"//[^\n\\?]*\n|/\*(?:(?!/\*|\?\?|\\).)*?\*/"  # of a kind that draws no warning
_PREAMBLE = re.compile(rf"\s*(?:{_COMMENT}|#include <({_NAME})>(?=[ \t]*(?://|\n)))", re.DOTALL)


def disarm(text: str, is_system_header: Callable[[str], bool]) -> str:
    """Keep plain includes of system headers, and misspell every other word that opens a file.

    No macro can produce the name of a directive, so this holds whatever stands around the word.
    An unknown directive is an error that g++ reads past, whereas a missing header would stop it.
    """

    def replace(match: re.Match[str]) -> str:
        if header := match["header"]:
            return f"#include <{header}>" if is_system_header(header) else "#missing_header"
        return match["question"] or f"{match[0][0]}_{match[0][1:]}"

    plain = _UNIVERSAL_CHARACTER.sub("_", to_bytes(text).decode().translate(_PLAIN))
    return _OPENING.sub(replace, plain) + "\n"


def split_preamble(code: str) -> tuple[str, str]:
    """The includes that open disarmed code, and the rest.

    They can be precompiled without changing a warning. Those after a macro or a pragma cannot.
    """
    headers: list[str] = []
    end = 0
    while match := _PREAMBLE.match(code, end):
        headers += filter(None, [match[1]])
        end = match.end()
    return "".join(f"#include <{header}>\n" for header in headers), code[end:]
