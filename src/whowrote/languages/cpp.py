"""C++ to its tokens, without comments or whitespace. Code need not parse."""

import re

from whowrote.languages.alphabet import to_bytes

_TOKEN = re.compile(
    rb"""\s*+ (?: //(?:[^\n\\]|\\.?)*+ | /\*.*?(?:\*/|\Z) | \Z | (
        (?:u8|[uUL])?R"(?P<fence>[^\s()\\]{0,16})\(.*?(?:\)(?P=fence)"|\Z)
      | (?:u8|[uUL])?(?: "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.){1,10}+' )
      | [A-Za-z_$\x7f][\w$\x7f]*+
      | \.?\d(?:[eEpP][+-]|'\w|[\w.])*+
      | <<= | >>= | <=> | ->\*? | \.\.\. | :: | \#\# | \+\+ | -- | << | >> | && | \|\|
      | [-+*/%&|^<>=!]= | .
    ))""",
    re.VERBOSE | re.DOTALL,
)
_FOREIGN_RUN = re.compile(rb"\x7f+")
_NAME = re.compile(rb"[A-Za-z_$\x7f][\w$\x7f]*")
_KEYWORDS = b"""
alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t class
compl const const_cast constexpr continue decltype default delete do double dynamic_cast else enum
explicit export extern false float for friend goto if inline int long mutable namespace new noexcept
not not_eq nullptr operator or or_eq private protected public register reinterpret_cast return short
signed sizeof static static_assert static_cast struct switch template this thread_local throw true
try typedef typeid typename union unsigned using virtual void volatile wchar_t while xor xor_eq
"""
_RESERVED = frozenset(_KEYWORDS.split())


def cpp_tokens(text: str) -> list[bytes]:
    """Directives are lexed like other code. An unclosed string ends with its line."""
    code = _FOREIGN_RUN.sub(b"\x7f", to_bytes(text))  # encodings disagree on a run's length
    return [token for token, _ in _TOKEN.findall(code) if token]


def is_identifier(token: bytes) -> bool:
    return token not in _RESERVED and _NAME.fullmatch(token) is not None
