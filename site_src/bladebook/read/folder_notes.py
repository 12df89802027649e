"""In other programs, hiding a folder's own note may hide the folder. Here that doubt is an error."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from bladebook.model import Book
from bladebook.problems import Log, Problem, Refusal
from bladebook.read.document import read_document


def folder_note_problems(notes: Mapping[str, str], books: Sequence[Book]) -> Iterator[Problem]:
    """`notes` gives each one's path by its file."""
    drafts = {page.file: page.draft for book in books for page in book.pages} if notes else {}
    hiding: dict[PurePosixPath, list[str]] = defaultdict(list)
    for file, path in notes.items():
        if drafts[file] if file in drafts else _is_hidden(path):
            hiding[PurePosixPath(file).parent].append(file)
    for page in (page for book in books if not book.home.draft for page in book.pages if not page.draft):
        if not hiding:
            return
        for folder in PurePosixPath(page.file).parents:
            for file in hiding.pop(folder, ()):
                fix = f"To hide the folder, move it into one named `private`. Otherwise rename {file}."
                yield Problem("error", page.path, 1, f"hiding {file} would not hide this page", fix)


def _is_hidden(path: str) -> bool:
    """For a note that is no page, and so has not been read."""
    try:
        return read_document(Log(path, [])).hidden
    except Refusal:
        return False
