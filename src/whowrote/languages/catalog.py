"""Languages by name and by extension. One that is missing here still works from its text."""

import re
from functools import lru_cache

# The first word of a row is the name. The others are extensions, or other names in use.
_ROWS = """
ada adb ads
assembly asm s
c h
clojure clj cljs
cobol cob cbl
cpp cc cxx c++ hpp hh hxx ino cu
csharp cs c#
css scss
d
dart
elixir ex exs
erlang erl
fortran f f90 f95 for
fsharp fs fsx f#
go golang
groovy
haskell hs
html htm
java
javascript js mjs cjs jsx node
julia jl
kotlin kt kts
lisp lsp el
lua
matlab
nim
ocaml ml mli
pascal pas dpr
perl pl pm
php
powershell ps1
python py pyw pypy
r
racket rkt
ruby rb
rust rs
scala
scheme scm
shell sh bash zsh
sql
swift
typescript ts tsx
vhdl vhd
visualbasic vb
zig
"""
_NAMES = {word: row.split()[0] for row in _ROWS.splitlines() for word in row.split()}

# Code in one of these passes for the other often enough: `.h` files, C sent to a C++ judge.
_FAMILIES = {"cpp": "c", "typescript": "javascript"}


def suffix_of(name: str) -> str:
    """In lower case, without its dot. Not by pathlib, which takes as long as reading the file."""
    stem, _, suffix = name.rpartition("/")[2].rpartition(".")
    return suffix.lower() if stem else ""


def language_of_file(name: str) -> str | None:
    return _NAMES.get(suffix_of(name))


@lru_cache(maxsize=256)
def language_named(name: str) -> str:
    """`C++` and `C++17` give `cpp`. An unlisted name is kept, in lower case."""
    name = name.lower()
    bare = name.removeprefix(".")
    return _NAMES.get(bare) or _NAMES.get(re.sub(r"[\s\d.]+$", "", bare), name)


def family_of(language: str | None) -> str | None:
    """What must match for two files to be comparable; None where nothing is known."""
    if language not in _NAMES:
        return None
    return _FAMILIES.get(language, language)


def family_or_name(language: str | None) -> str | None:
    """What files are grouped by, so that each group is in one language."""
    return family_of(language) or language


def are_comparable(one: str | None, other: str | None) -> bool:
    """Unless they are known to be of different families."""
    return len({family_of(one), family_of(other)} - {None}) < 2
