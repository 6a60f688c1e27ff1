"""Where code holds free text: comments and strings. Found without a grammar, so nothing fails."""

import re
from functools import cache

from whowrote.languages.catalog import family_of

_BLOCK = r"/\*[\s\S]*?(?:\*/|\Z)"
_SLASHES = rf"//.*|{_BLOCK}"
_HASH = r"\#.*"
_COMMENTS = {
    language: pattern
    for languages, pattern in {
        "c csharp d dart go groovy java javascript kotlin rust scala swift zig css": _SLASHES,
        "elixir julia nim perl powershell python r ruby shell": _HASH,
        "php": rf"{_SLASHES}|{_HASH}",
        "ada sql vhdl": rf"--.*|{_BLOCK}",
        "haskell": r"--.*|\{-[\s\S]*?(?:-\}|\Z)",
        "lua": r"--\[\[[\s\S]*?(?:\]\]|\Z)|--.*",
        "assembly": rf";.*|{_SLASHES}|{_HASH}",
        "clojure lisp racket scheme": r";.*",
        "erlang matlab": r"%.*",
        "fortran": r"!.*",
        "fsharp ocaml": r"//.*|\(\*(?!\))[\s\S]*?(?:\*\)|\Z)",
        "pascal": r"//.*|\(\*[\s\S]*?(?:\*\)|\Z)|\{[^}]*\}?",
        "html": r"<!--[\s\S]*?(?:-->|\Z)",
        "visualbasic": r"'.*",
        "cobol": r"\*>.*",
    }.items()
    for language in languages.split()
}
_ANY_COMMENT = rf"{_SLASHES}|\#(?! *(?:include|define|undef|pragma|if|else|elif|endif)).*"
_LONG_STRING = r'"""[\s\S]*?"""|' + r"'''[\s\S]*?'''"
_STRING = r'"(?:[^"\\\n]|\\.)*+"|' + r"'(?:[^'\\\n]|\\.)*+'|`[^`]*+`"


@cache
def prose_pattern(language: str | None) -> re.Pattern[str]:
    """Matches a `comment` or a `string`. Triple-quoted text, as in a docstring, is a comment."""
    comment = _COMMENTS.get(family_of(language) or "", _ANY_COMMENT)
    # The look-ahead lets the engine pass over ordinary code several times faster.
    opener = r"""(?=[-/#"'`;%!({<*])"""
    return re.compile(rf"{opener}(?:(?P<comment>{_LONG_STRING}|{comment})|(?P<string>{_STRING}))")
