"""GitHub Classroom: `lab-3-submissions/lab-3-ben-okafor/`. Logins hold hyphens too."""

from os.path import commonprefix

from whowrote.corpus.exports.claims import Claim, Claims, by_name
from whowrote.corpus.item import Person
from whowrote.corpus.naming import looks_like_task
from whowrote.corpus.walk.folder import Folder


def claims(folder: Folder) -> Claims:
    if not (prefix := _prefix(folder)):
        return None

    def read(entry: Folder) -> Claim | None:
        login = entry.label.removeprefix(prefix)
        is_clone = not entry.is_file and login and login != entry.label
        return Claim(entry, (Person(login),)) if is_clone else None

    return by_name(folder, read)


def _prefix(folder: Folder) -> str | None:
    names = [entry.name for entry in folder.folders]
    shared = commonprefix(names)  # noqa: RUF071 - these are names, not paths
    own = folder.label.removesuffix("submissions")
    if own != folder.label and own.endswith("-") and any(name.startswith(own) for name in names):
        return own
    # The folder was renamed. Up to its last number, what all the clones' names start with.
    words = shared.split("-")[:-1]
    while words and not words[-1][-1:].isdigit():
        words.pop()
    prefix = "-".join(words)
    logins = [name[len(prefix) + 1 :] for name in names]
    are_logins = all(len(one) > 2 and not looks_like_task(one) for one in logins)
    return f"{prefix}-" if len(names) > 1 and looks_like_task(prefix) and are_logins else None
