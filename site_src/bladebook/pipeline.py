"""Runs the read and link stages, and gathers their problems."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bladebook.compendium import Compendium
from bladebook.link.linker import Linker, body_problems
from bladebook.problems import Problem
from bladebook.read.content import read_content
from bladebook.report import count, tidy


@dataclass(frozen=True)
class Outcome:
    linker: Linker
    compendium: Compendium
    reading_problems: list[Problem]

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


def read_and_link(folder: Path, *, drafts: bool) -> Outcome:
    problems: list[Problem] = []
    linker = Linker(read_content(folder, problems), drafts)
    return Outcome(linker, linker.link(), problems)
