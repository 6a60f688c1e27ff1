"""Made-up programs in made-up styles, so that tests need no real corpus."""

from random import Random

from whowrote import Sample

_HABITS = {
    "indent": ["\t", "  ", "    ", "   "],
    "brace": [" {", "{", "\n{"],
    "pad": ["", " "],
    "comma": [",", ", ", " , "],
    "after_keyword": ["", " "],
    "step": ["{}++", "++{}", "{} += 1"],
    "counter": ["i", "idx", "k", "pos", "n_", "it"],
    "type": ["int", "long", "unsigned", "size_t"],
    "comment": ["// {}", "//{}", "/* {} */", "/// {}"],
    "output": ["printf", "show", "emit", "log_value"],
}
_WORDS = ["sum", "best", "left", "row", "cell", "total", "price", "depth", "node", "limit", "gap"]


def program(author, task):
    """The author decides the habits; the task decides the names and much of the logic."""
    style, subject, own = (
        Random(f"style {author}"),
        Random(f"task {task}"),
        Random(f"{author} {task}"),
    )
    habit = {name: style.choice(options) for name, options in _HABITS.items()}
    indent, brace, pad, i = habit["indent"], habit["brace"], habit["pad"], habit["counter"]
    lines = []
    for _ in range(own.randint(2, 4)):
        name, a, b = (f"{word}{subject.randrange(9)}" for word in subject.sample(_WORDS, 3))
        loop = f"{i}{pad}={pad}0;{pad}{i}{pad}<{pad}{a};{pad}{habit['step'].format(i)}"
        lines += [
            habit["comment"].format(" ".join(own.sample(_WORDS, 3))),
            f"void {name}({habit['type']} {a}{habit['comma']}{habit['type']} {b}){brace}",
            f"{indent}for{habit['after_keyword']}({habit['type']} {loop}){brace}",
            f"{indent * 2}{b}{pad}{subject.choice('+-*')}={pad}{own.randrange(999)};",
            f"{indent}}}",
            f"{indent}{habit['output']}({b}{habit['comma']}{a});",
            "}",
        ]
    return "\n".join(lines) + "\n"


def corpus(authors, tasks):
    """Each is a count, or the numbers themselves."""
    authors, tasks = (range(n) if isinstance(n, int) else n for n in (authors, tasks))
    return [
        Sample(program(a, t), f"a{a}", f"a{a}/t{t}.c", task=f"t{t}", language="c")
        for a in authors
        for t in tasks
    ]


def write_folder(samples, root, encode=str.encode):
    for sample in samples:
        path = root / sample.id
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode(sample.code))
    return root


STARTER = """\
/* Handed out with the task. Do not change the helpers. */
#include <stdio.h>

static int read_line(char buffer[], int limit)
{
    int letter, length = 0;
    while ((letter = getchar()) != EOF && letter != '\\n') {
        if (length == limit - 1) {
            fprintf(stderr, "the line is too long");
            return -1;
        }
        buffer[length++] = letter;
    }
    buffer[length] = 0;
    return length;
}
"""
