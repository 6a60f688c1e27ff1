"""The habits that evidence names: two ways of doing one thing, and a pattern that finds either.

A pattern matches each occasion, and its last group is filled where the first way was taken. Most
start with a plain character, so that the search can jump from one to the next.
"""

from typing import Literal, NamedTuple

Kind = Literal["layout", "naming", "comments", "constructs"]
Text = Literal["code", "whole", "comments", "names"]
"""What is searched. See `languages.tallies`."""


class Habit(NamedTuple):
    kind: Kind
    ways: tuple[str, str]
    pattern: str
    text: Text
    languages: tuple[str, ...]  # families; none for any


def _of(kind: Kind, languages: str, text: Text, *rows: tuple[str, str, str]) -> list[Habit]:
    return [Habit(kind, (a, b), found, text, tuple(languages.split())) for a, b, found in rows]


_BRACED = "c java csharp javascript php dart d kotlin scala groovy perl swift go rust"
_TYPED = "c java csharp d"
_TYPE = r"(?:int|long|double|float|char|bool|boolean|String|string)"
_TWO_WORDS = r"[a-z][a-z\d]*(?:([A-Z])|_[a-z])"

# fmt: off
HABITS = (
    *_of(
        "layout", "", "whole",
        ("indents with tabs", "indents with spaces", r"\n(?:(\t)| )[ \t]*+[^\s\0*]"),
        ("space at the end of a line", "no space at the end of a line",
         r"\n(?:(?<=[^\s\0]([ \t])\n)|(?<=[^\s\0]\n))"),
        ("two or more blank lines together", "single blank lines", r"\n(?<=\S\n)\n(\n)?"),
        ("blank lines keep their indentation", "blank lines are empty",
         r"\n(?:([ \t]+)(?=\n)|(?=\n))"),
    ),
    *_of(
        "layout", "", "code",
        ("indents by under four spaces", "indents by four spaces or more",
         r"\n(?=\S)[^\n]{0,200}[{:]\n+(?:( {1,3})| {4,})\S"),
        ("space after a comma", "no space after a comma", r",(?:( )|[\w\"'(&*-])"),
        ("spaces around =", "no spaces around =",
         r"\n[^\n(=]*+(?:(?<=[\w\]] )=( )|(?<=[\w\]])=(?!=))"),
        ("spaces around comparisons", "no spaces around comparisons",
         r"=(?:(?<= [=!<>]=)( )|(?<=[\w)\]][=!<>]=)[\w(\"'-])"),
        ("spaces around +", "no spaces around +", r"\+(?:(?<=[\w)\]] \+)( )|(?<=[\w)\]]\+)[\w(])"),
        ("space inside an opening bracket", "no space inside an opening bracket",
         r"\((?:( )(?=\S)|[\w\"'])"),
    ),
    *_of(
        "layout", _BRACED, "code",
        ("brace on its own line", "brace at the end of the line", r"\)[ \t]*+(?:(\n)\s*+)?\{"),
        ("space before a brace", "no space before a brace", r"\)( )?\{"),
        ("space after `if`", "no space after `if`", r"if(?<!\wif)( )?\("),
        ("space after `for`", "no space after `for`", r"for(?<!\wfor)( )?\("),
        ("space after ; within a line", "no space after ; within a line", r";( )?\w"),
        ("`else` after the brace", "`else` on a new line", r"\}(?:[ \t]*+(e)|\s++e)lse"),
        ("body on the line of its `if`", "body below its `if`",
         r"if(?<!\wif) ?\([^\n;]{1,150}\)(?: *+(\w)| *+\n\s*+\w)"),
        ("blank line after an opening brace", "no blank line after an opening brace",
         r"\{[ \t]*+\n(?:[ \t]*+(\n))?"),
    ),
    *_of(
        "layout", "c", "code",
        ("space after `#include`", "no space after `#include`", r"#include( )?[<\"]"),
        ("* beside the name", "* beside the type",
         r"\*(?:(?<=(?:int |har |oid |ILE )\*)(\w)|(?<=(?:int|har|oid|ILE)\*) )"),
        ("spaces around <<", "no spaces around <<", r"<<(?:( )|\S)"),
    ),
    *_of(
        "layout", "python", "code",
        ("body on the line of its colon", "body below its colon",
         r"\n[ \t]*+(?:if|elif|else|for|while)\b[^\n:]*+:[ \t]*+(?:(\w)|(?=\n))"),
        ("two blank lines before `def`", "fewer than two blank lines before `def`",
         r"\ndef (?:(?<=(\n)\n\ndef )|(?<=[\s\S]{2}\ndef ))"),
    ),
    *_of(
        "naming", "", "names",
        ("variables in camelCase", "variables in snake_case", rf"\n{_TWO_WORDS}"),
        ("variables of one or two letters", "variables of three letters or more",
         r"\n(?:(\w\w?)(?!\w)|\w)"),
        ("variables of several words", "variables of one word",
         r"\n(?=\w{3})[A-Za-z][a-z\d]*+(?:([A-Z][a-z]|_[a-z])|(?!\w))"),
        ("variables that start with a capital", "variables that start in lower case",
         r"\n(?:([A-Z])|[a-z])"),
        ("variables with a number, as in `x2`", "variables with no number", r"\n[A-Za-z_]++(\d)?"),
    ),
    *_of(
        "naming", "", "code",
        ("loop variables of one letter", "loop variables with longer names",
         r"for(?<!\wfor)[ (]++(?:\w+ )??(?:(\w)|\w\w+) ?(?:=|in |:)"),
    ),
    *_of(
        "naming", _TYPED, "code",
        ("functions in camelCase", "functions in snake_case",
         rf"\n[ \t]*+(?:(?:public|private|static|inline) )*+(?:void|{_TYPE})[\[\] *]++{_TWO_WORDS}"
         r"\w*+ ?\("),
    ),
    *_of(
        "naming", "python", "code",
        ("functions in camelCase", "functions in snake_case", rf"def {_TWO_WORDS}"),
    ),
    *_of(
        "comments", "", "comments",
        ("comments after code", "comments on lines of their own", r"(\x01)|\x02"),
        ("space after the comment mark", "no space after the comment mark",
         r"[\x01\x02][/#*;%-]++(?:( )|\w)"),
        ("comments start with a capital", "comments start in lower case",
         r"[\x01\x02]\W*+(?:([A-Z])|[a-z])"),
        ("comments end in a full stop", "comments end without a full stop",
         r"\w(\.)?[\s*/\"']*+\x03"),
    ),
    *_of(
        "comments", _BRACED, "comments",
        ("comments in /* */", "comments after //", r"[\x01\x02]/(?:(\*)|/)"),
    ),
    *_of(
        "comments", "python", "whole",
        ("functions have a docstring", "functions have no docstring",
         r"def [^\n]{1,200}:\n\s*+([\"'])?"),
    ),
    *_of(
        "constructs", "", "code",
        ("`x += y`", "`x = x + y`", r"\n[ \t]*+(?P<x>\w++) ?(?:(\+)=|= ?(?P=x) ?\+)"),
        ("`while` loops", "`for` loops", r"\n[ \t]*+(?:(w)hile|for)[ (]"),
    ),
    *_of(
        "constructs", _BRACED, "code",
        ("`++i`", "`i++`", r"\+\+(?:(?<![\w\])]\+\+)(\w)|(?<=[\w\]]\+\+))"),
        ("braces around the body of an `if`", "no braces around the body of an `if`",
         r"if(?<!\wif) ?\([^\n;{]{1,150}\)\s*+(?:(\{)|\w)"),
        ("`return (x);`", "`return x;`", r"return ?(?:(\()[^()\n]*+\);|[\w-])"),
    ),
    *_of(
        "constructs", _TYPED, "code",
        ("counter declared in the `for`", "counter declared before the `for`",
         r"for(?<!\wfor) ?\( ?(?:(\w++ )\w++ ?=|\w++ ?=)"),
        ("several variables in one declaration", "one variable in each declaration",
         rf"\n[ \t]*+{_TYPE} \w++(?: ?= ?[\w.-]++)? ?(?:(,)|;)"),
        ("variables set where they are declared", "variables declared with no value",
         rf"\n[ \t]*+{_TYPE} \w++ ?(?:(=)|[,;])"),
    ),
    *_of(
        "constructs", "c", "code",
        ("`main(void)`", "`main()`", r"main ?\( ?(void)? ?\)"),
        ("`main` takes arguments", "`main` takes no arguments", r"main ?\( ?(int)?"),
        ("constants by `#define`", "constants by `const`",
         r"\n(?:(#)define \w++[ \t]++\(?\d|const \w++ \w++ ?=)"),
        ("`scanf`", "`cin`", r"(s)canf ?\(|cin ?>>"),
        ("`printf`", "`cout`", r"(p)rintf ?\(|cout ?<<"),
        ("`std::` spelled out", "`using namespace std`", r"std(?:(:):|;)"),
        ("`<bits/stdc++.h>`", "headers by name", r"#include ?<(?:(bits)|iostream|cstdio)"),
        ("`typedef`", "`using` for types", r"\n(?:(t)ypedef |using \w++ ?=)"),
        ("`NULL`", "`nullptr`", r"(N)ULL\b|nullptr\b"),
    ),
    *_of("constructs", "c", "whole", ("`endl`", '`"\\n"`', r"<< ?(?:(?:std::)?(e)ndl|[\"']\\n)")),
    *_of(
        "constructs", "c java", "code",
        ("loops over elements", "loops with a counter", r"for ?\((?:[^;:\n]|::)*+(?:(:)|;)"),
    ),
    *_of(
        "constructs", "java", "code",
        ("`Scanner`", "`BufferedReader`", r"new (?:(S)canner|(?<!Scanner\(new )BufferedReader)"),
        ("imports with *", "imports by name", r"import [\w.]++(\*)?;"),
        ("`int[] a`", "`int a[]`", r"\[\](?:( )\w|(?<=\w\[\]) ?[=;,)])"),
        ("`printf`", "`println`", r"\.print(?:(f)|ln)\("),
        ("`new List<>()`", "`new List<Type>()`", r"new \w++<(>)?"),
        ("`private` helpers", "helpers that are not `private`",
         r"static(?:(?<=(private) static)|(?<!private static)) [\w<>\[\]]++ (?!main)\w++ ?\("),
        ("declares as `List` or `Map`", "declares as `ArrayList` or `HashMap`",
         r"\n[ \t]*+(?:(List|Map|Set)|ArrayList|HashMap|HashSet)<"),
    ),
    *_of(
        "constructs", "python javascript", "code",
        ("strings in single quotes", "strings in double quotes", r"(')'|\"\""),
    ),
    *_of(
        "constructs", "python", "code",
        ("f-strings", "`format` or %", r"(f)(?<!\wf)[\"']|[\"'](?:\.format| ?% ?[\w(])"),
        ("comprehensions", "loops that `append`", r"\[[^\[\]\n]{1,80} (f)or |\.append\("),
        ("`from x import y`", "`import x`", r"\n(?:(f)rom \w|import )"),
        ("type hints", "no type hints", r"def \w++\([^\n)]*+\) ?(?:(-)>|:)"),
        ("`range(len(x))`", "`enumerate(x)`", r" in (?:(r)ange\( ?len|enumerate)\("),
        ("`range(0, n)`", "`range(n)`", r"range\( ?(?:(0),|\w++ ?\))"),
        ("brackets around a condition", "no brackets around a condition",
         r"if(?<!\wif) ?(?:(\()[^\n]{1,150}\) ?:|\w)"),
        ("`input()`", "`sys.stdin`", r"(i)nput\(|sys\.stdin"),
        ("`with open(...)`", "`open(...)` alone", r"open\((?:(?<=(with) open\()|(?<== open\())"),
        ("`list()` or `dict()`", "`[]` or `{}`", r"= ?(?:(list|dict)\(\)|\[\]|\{\})"),
        ("`is None`", "`== None`", r"None(?:(?<=(is) None)|(?<== None))"),
        ("`__main__` guard", "call of `main()` with no guard", r"\n(?:(i)f __name__|main\(\))"),
    ),
)
# fmt: on
