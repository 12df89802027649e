"""Settles which pages a ruleset has: drafts go, and disciplines and classes that are only named come."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bladebook.link.directory import Directory, unbracketed
from bladebook.model import FOLDERS, Book, Kind, Page, Text, address_of
from bladebook.names import Speller, plain, slugify
from bladebook.problems import Log
from bladebook.read.secrets import hides_pages

_PALETTE = (
    "#b4532a #2f6fb0 #3f8049 #8a4fa8 #a3781b #1f8585 #b03a5b #5b63b8 #74792a #7a5c48 #c0612b #56708a"
).split()
_NUMBERED = re.compile(r"\d|\b(?:[IVX]+|[A-Z])$")


class Roster(NamedTuple):
    pages: tuple[Page, ...]  # the home page first
    hidden: tuple[Page, ...]


def named_in(page: Page, directory: Directory) -> Iterator[tuple[Kind, Text]]:
    """Each discipline and class that a page's front matter names."""
    for text, line in directory.rejoined(page.disciplines):
        yield "discipline", Text(plain(unbracketed(text)), line)
    for text, line in directory.rejoined(page.classes):
        yield "class", Text(plain(unbracketed(text)), line)


def settle_roster(book: Book, drafts: bool, log: Log) -> Roster:
    """With `drafts`, they stay among the pages, marked."""
    owners = [page for page in book.pages if page.kind in ("discipline", "class")]
    public = Directory(page for page in owners if not page.draft)
    secret = Directory(page for page in owners if page.draft)

    def is_draft(page: Page) -> bool:
        if page.kind != "maneuver" or not page.disciplines or not secret.pages:
            return book.home.draft
        name = plain(unbracketed(page.disciplines[0].text))
        return book.home.draft or bool(
            secret.find(name, "discipline") and not public.find(name, "discipline")
        )

    if not book.home.draft:
        _refuse_private_owners(book.pages, public, secret, log)
    pages = [replace(page, draft=True) if is_draft(page) else page for page in book.pages]
    pages.sort(key=lambda page: page.draft)  # so that a published page keeps its address
    hidden = [page for page in pages if page.draft and not drafts]
    pages = _without_collisions([page for page in pages if drafts or not page.draft], log)
    pages += _only_named(pages, Directory(owners), log)
    colors = (_PALETTE[index % len(_PALETTE)] for index in range(len(pages)))
    pages = [replace(p, color=next(colors)) if p.kind == "discipline" and not p.color else p for p in pages]
    return Roster((replace(book.home, color=book.home.color or "#9a3b26"), *pages), tuple(hidden))


def _refuse_private_owners(pages: Iterable[Page], public: Directory, secret: Directory, log: Log) -> None:
    """The host builds without the private folders, where nothing would hide a page that names one's owner."""
    private = Directory(page for page in secret.pages if any(map(hides_pages, page.file.split("/"))))
    for page in (page for page in pages if not page.draft) if private.pages else ():
        for kind, (name, line) in named_in(page, private):
            if private.find(name, kind) and not public.find(name, kind):
                message = f'the {kind} "{name}" is in a private folder, and this file would reveal it'
                log.at(page.path).error(
                    line, message, "Move this file to a private folder too, or take the name out."
                )


def _without_collisions(pages: list[Page], log: Log) -> list[Page]:
    by_address: dict[str, Page] = {}
    for page in pages:
        if (first := by_address.setdefault(page.address, page)) is not page:
            here = log.at(page.path)
            (here.note if page.draft else here.error)(
                page.name_line,
                f"this file and {first.path} would both be {page.address}",
                "Rename one of the two pages, or give it a `slug` of its own.",
            )
    return list(by_address.values())


def _only_named(pages: list[Page], owners: Directory, log: Log) -> list[Page]:
    kinds_with_files = {page.kind for page in owners.pages if not page.draft}
    named: dict[str, Page] = {}
    places: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for page in pages if len(kinds_with_files) < 2 else ():
        for kind, (name, line) in named_in(page, owners):
            address = address_of(page.ruleset, kind, slugify(name))
            if kind not in kinds_with_files and not owners.find(name, kind):
                places[address].append((page.path, line))
                if address not in named:
                    named[address] = Page(kind, page.ruleset, name, slugify(name), address, draft=page.draft)
    _warn_of_slips(named, places, log)
    return list(named.values())


def _warn_of_slips(named: dict[str, Page], places: dict[str, list[tuple[str, int]]], log: Log) -> None:
    """Both are by address. A name used once, one letter from a name in wider use, is likely a slip."""
    usual = Speller(page.name for address, page in named.items() if len(places[address]) > 1)
    for address, page in named.items():
        (path, line), *more = places[address]
        # `Circle 2` and `Circle II` are no slips for their first.
        if (
            not (more or _NUMBERED.search(page.name))
            and (likely := usual.suggest(page.name))
            and likely != page.name
        ):
            log.at(path).warning(
                line, f'only this page names the {page.kind} "{page.name}"', f'Did you mean "{likely}"?'
            )


def report_unknown(kind: Kind, name: Text, directory: Directory, log: Log) -> None:
    likely = directory.speller.suggest(name.text)
    create = f"Add {FOLDERS[kind]}/{slugify(name.text)}.md, or name one that exists."
    fix = f'Did you mean "{likely}"?' if likely and directory.find(likely, kind) else create
    log.error(name.line, f'there is no {kind} "{name.text}"', fix)
