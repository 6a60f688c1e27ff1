"""The program, which the commands are added to.

A command's docstring is its help. What it runs is imported within it, so that help is quick.
"""

from cyclopts import App, Parameter

from whowrote.cli.course_file import apply_course_file
from whowrote.version import __version__

app = App(
    name="whowrote",
    help="Tell who wrote a piece of source code from its style, and how sure that is.",
    version=__version__,
    default_parameter=Parameter(negative=()),
    config=apply_course_file,
)
