"""Runs the read and link stages, and gathers their problems."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bladebook.compendium import Body, Compendium
from bladebook.link.linker import Linker, body_problems
from bladebook.model import Content
from bladebook.problems import Problem
from bladebook.read.content import Memory, read_content
from bladebook.report import count, tidy


@dataclass(frozen=True)
class Outcome:
    linker: Linker
    compendium: Compendium
    reading_problems: list[Problem]
    memory: Memory

    @cached_property
    def problems(self) -> list[Problem]:
        # A mistake in a page that is not published stops nothing.
        hidden = {page.path for page in self.linker.hidden}
        reading = (problem for problem in self.reading_problems if problem.path not in hidden)
        return tidy((*reading, *self.linker.problems, *body_problems(self.compendium), *self._skipped()))

    def _skipped(self) -> Iterator[Problem]:
        content = self.compendium.content
        skipped = sorted({*content.skipped, *content.attachments} - self.compendium.attachments)
        if skipped:
            names = ", ".join(skipped[:5]) + (", …" if len(skipped) > 5 else "")
            fix = (
                "Pages go in maneuvers/, disciplines/, classes/ or rules/. An image needs a page to show it."
            )
            yield Problem(
                "note", str(content.folder), 0, f"skipped {count(len(skipped), 'file')}: {names}", fix
            )


def read_and_link(folder: Path, *, drafts: bool, earlier: Outcome | None = None) -> Outcome:
    """Reuses what it can of `earlier`, whose memory must first forget the changed files."""
    problems: list[Problem] = []
    memory = earlier.memory if earlier else Memory()
    content = read_content(folder, problems, memory)
    if earlier and _outline_of(content) == _outline_of(earlier.compendium.content):
        linker = earlier.linker
    else:
        linker = Linker(content, drafts)
    unchanged = _unchanged_bodies(earlier, linker, content) if earlier else {}
    return Outcome(linker, linker.link(content, unchanged), problems, memory)


def _outline_of(content: Content) -> object:
    return (content.site, content.front, content.books, content.attachments)


def _unchanged_bodies(earlier: Outcome, linker: Linker, content: Content) -> dict[str, Body]:
    if linker is not earlier.linker and linker.names != earlier.linker.names:
        return {}
    pages, prose = earlier.linker.outline.pages, earlier.compendium.content.prose
    return {
        address: earlier.compendium.bodies[address]
        for address, page in linker.outline.pages.items()
        if (page is pages[address] or page == pages[address])
        and content.prose.get(page.file) == prose.get(page.file)
    }
