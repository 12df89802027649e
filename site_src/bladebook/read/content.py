"""Reads a whole content folder."""

from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bladebook.model import Book, Content, Page, Prose, Settings, Site, address_of
from bladebook.names import Speller, slugify
from bladebook.problems import Log, Problem, Refusal
from bladebook.read.document import Document, read_document
from bladebook.read.folder_notes import folder_note_problems
from bladebook.read.inventory import Inventory, Source, take_inventory
from bladebook.read.pages import name_from_file, read_page
from bladebook.read.settings import read_settings
from bladebook.read.site import read_site
from bladebook.read.values import Values
from bladebook.workers import map_in_workers

_UNTITLED = "Maneuver Compendium"


class Reading(NamedTuple):
    page: Page
    prose: Prose
    problems: list[Problem]


class _Shelf(NamedTuple):
    """What reading a ruleset's pages depends on."""

    home: Reading
    settings: Settings


@dataclass
class Memory:
    """What has been read, for a preview to keep between saves."""

    settings: dict[str, Settings] = field(default_factory=dict)
    readings: dict[Source, Reading] = field(default_factory=dict)

    def forget(self, paths: tuple[str, ...]) -> None:
        """Each path is a file's or a folder's."""
        for source in [source for source in self.readings if source.path.startswith(paths)]:
            del self.readings[source]


def read_content(folder: Path, problems: list[Problem], memory: Memory) -> Content:
    """Drafts are among each book's `pages`, and marked. Files in `memory` are not read again."""
    inventory = take_inventory(folder)
    site = Site()
    if inventory.site:
        try:
            site = read_site(Log(inventory.site, problems), folder, inventory.attachments)
        except Refusal as refusal:
            problems.append(refusal.problem)
    _check_layout(folder, inventory)

    shelves = {name: _read_home(inventory.homes.get(name), name, site) for name in ("", *inventory.rulesets)}
    readings = _read_pages(inventory, shelves, memory)
    books = [
        Book(
            shelves[name].home.page, shelves[name].settings, tuple(page for page, _, _ in readings[name][1:])
        )
        for name in inventory.rulesets
    ]
    every = [reading for listed in readings.values() for reading in listed]
    problems += (problem for reading in every for problem in reading.problems)
    problems += folder_note_problems(inventory.folder_notes, books)
    front = shelves[""].home.page
    return Content(
        folder=folder,
        site=replace(site, title=site.title or (_UNTITLED if front.draft else front.name)),
        books=tuple(
            sorted(books, key=lambda book: (book.home.order is None, book.home.order, book.home.name))
        ),
        front=front,
        prose={page.file: prose for page, prose, _ in every if page.file},
        attachments=inventory.attachments,
        skipped=tuple(inventory.skipped),
        templates=inventory.templates,
    )


def _read_pages(inventory: Inventory, shelves: dict[str, _Shelf], memory: Memory) -> dict[str, list[Reading]]:
    """By ruleset folder, the home page first."""
    settings = {name: shelf.settings for name, shelf in shelves.items()}
    if settings != memory.settings:
        memory.settings, memory.readings = settings, {}
    known = memory.readings
    unread = [
        (name, each) for name, listed in inventory.rulesets.items() for each in listed if each not in known
    ]
    fresh = map_in_workers(_read_source, settings, unread, "Reading")
    known.update(zip((source for _, source in unread), fresh, strict=True))
    return {
        name: [shelf.home, *(known[source] for source in inventory.rulesets.get(name, ()))]
        for name, shelf in shelves.items()
    }


def _check_layout(folder: Path, inventory: Inventory) -> None:
    if not inventory.rulesets:
        names = Speller(("maneuvers", "disciplines", "classes", "rules"))
        folders = (part for file in inventory.skipped for part in PurePosixPath(file).parts[:-1])
        renames = (
            f'Rename the folder "{part}" to "{meant}".' for part in folders if (meant := names.suggest(part))
        )
        fix = next(renames, f"Add a Markdown file such as {folder / 'maneuvers' / 'ember-step.md'}.")
        raise Refusal(str(folder), 0, "the content folder has no pages", fix)
    shown = [name for name, sources in inventory.rulesets.items() if not all(s.hidden for s in sources)]
    if "" in shown and len(shown) > 1:
        other = next(name for name in shown if name)
        fix = f'Move its own pages into a folder beside "{other}", or move "{other}" out.'
        raise Refusal(
            str(folder), 0, f'the content folder is a ruleset, and also holds the ruleset "{other}"', fix
        )
    if len(inventory.rulesets) > 1 and shown:
        # Drafts alone do not decide whether the content folder is the ruleset.
        for name in [name for name in inventory.rulesets if bool(name) == ("" in shown)]:
            del inventory.rulesets[name]
    ids: dict[str, str] = {}
    for name in inventory.rulesets:
        if (other := ids.setdefault(slugify(name), name)) != name:
            message = f'the rulesets "{other}" and "{name}" would have the same address'
            raise Refusal(str(folder / name), 0, message, "Rename one of the folders.")


def _read_home(source: Source | None, folder: str, site: Site) -> _Shelf:
    log = Log(source.path if source else "", [])
    unnamed = name_from_file(folder) if folder else site.title or _UNTITLED

    def read(document: Document) -> _Shelf:
        settings = read_settings(document.values)
        page, prose = read_page(
            document, "home", source.file if source else "", slugify(folder), settings, unnamed
        )
        return _Shelf(Reading(page, prose, log.problems), settings)

    try:
        if source:
            return read(read_document(log))
    except Refusal as refusal:
        log.problems.append(refusal.problem)
    return read(Document(Values({}, log), Prose(), hidden=False))


def _read_source(settings_by_folder: dict[str, Settings], task: tuple[str, Source]) -> Reading:
    folder, source = task
    ruleset, settings = slugify(folder), settings_by_folder[folder]
    log = Log(source.path, [])
    hidden = source.hidden
    try:
        document = read_document(log)
        hidden = hidden or document.hidden
        page, prose = read_page(document._replace(hidden=hidden), source.kind, source.file, ruleset, settings)
    except Refusal as refusal:
        # A stand-in, so that the pages that name this one get no errors of their own.
        log.problems.append(refusal.problem)
        name = name_from_file(PurePosixPath(source.file).stem)
        address = address_of(ruleset, source.kind, slugify(name))
        page = Page(
            source.kind, ruleset, name, slugify(name), address, source.path, source.file, draft=hidden
        )
        prose = Prose()
    return Reading(page, prose, log.problems)
