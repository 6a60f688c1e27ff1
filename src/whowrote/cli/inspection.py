"""The command that shows what is read."""

from whowrote.cli.app import app
from whowrote.cli.options import Corpora, FormatOption, StarterOption, Threads, Trusted
from whowrote.cli.progress import showing_progress
from whowrote.cli.reading import AS_FOUND, HowToRead
from whowrote.cli.showing import show


@app.command(sort_key=1)
def inspect(
    corpus: Corpora,
    /,
    *,
    trusted: Trusted = None,
    starter: StarterOption = None,
    format: FormatOption = "table",
    threads: Threads = None,
    reading: HowToRead = AS_FOUND,
) -> None:
    """Show what is read from a corpus, and what is skipped. Of several paths, each is a task."""
    from whowrote.api import inspection as api
    from whowrote.report.sheets.inspection import inspection_sheet

    with showing_progress() as progress:
        found = api.inspect(
            corpus,
            trusted=trusted,
            starter=starter,
            threads=threads,
            progress=progress,
            **reading.options,
        )
    show(found, lambda: inspection_sheet(found, whole=format != "table"), format)
