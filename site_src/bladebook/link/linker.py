"""Links a whole site: first the front matter, which gives the table of names, then each body."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from bladebook.compendium import Body, Compendium
from bladebook.link.body import convert_body
from bladebook.link.directory import Directory
from bladebook.link.inline import InlineWriter
from bladebook.link.mentions import Mentions
from bladebook.link.roster import settle_roster
from bladebook.link.ruleset import link_ruleset
from bladebook.link.targets import Targets
from bladebook.model import Content, Page, Prose, Text
from bladebook.names import Speller
from bladebook.problems import Log, Problem
from bladebook.workers import map_in_workers


class Linker:
    def __init__(self, content: Content, drafts: bool) -> None:
        """`drafts` keeps them in the site."""
        self.problems: list[Problem] = []
        self.hidden: list[Page] = []
        log = Log("", self.problems)
        directories, rulesets = {}, []
        for book in content.books:
            if book.home.draft and not drafts:
                self.hidden += (book.home, *book.pages)
                continue
            roster = settle_roster(book, drafts, log)
            self.hidden += roster.hidden
            directories[book.home.ruleset] = Directory(roster.pages)
            rulesets.append(link_ruleset(roster, book.settings, directories[book.home.ruleset], log))

        front = None if "" in directories else content.front
        if front and front.draft and not drafts:
            self.hidden.append(front)
            front = Page("home", "", content.site.title, "index", "index.html")
        self.rulesets = {ruleset.id: ruleset for ruleset in rulesets}
        self.outline = Compendium(content, tuple(rulesets), front, {})
        tools = {ruleset.root + name for ruleset in rulesets for name in (*ruleset.tools, "compendium.json")}
        self.targets = Targets(directories, self.hidden, content.attachments, tools | {"search.html"})
        self.mentions = {r.id: Mentions(directories[r.id]) for r in rulesets if r.home.autolink is not False}

    def convert(self, page: Page, prose: Prose) -> Body:
        """A pure function of one page and the table of names."""
        ruleset = self.rulesets.get(page.ruleset)
        fields = dict(page.fields)
        if ruleset and (maneuver := ruleset.maneuvers.get(page.address)):
            fields["prerequisites"] = tuple(
                Text(r.text, r.line) for r in maneuver.requirements if r.is_free_text
            )
        variables = ruleset.settings.variables if ruleset else {}
        return convert_body(
            prose, fields, InlineWriter(page, self.targets, self.mentions.get(page.ruleset), variables)
        )

    @cached_property
    def names(self) -> object:
        """Equal for two linkers that convert any page alike."""
        pages = (*self.outline.pages.values(), *self.hidden)
        return (
            [(p.address, p.file, p.name, [a.text for a in p.aliases], p.autolink, p.draft) for p in pages],
            [(ruleset.settings, ruleset.tools) for ruleset in self.outline.rulesets],
            self.targets.attachments,
        )

    def link(self, content: Content, unchanged: Mapping[str, Body]) -> Compendium:
        """Converts every body but the `unchanged`. `content` may differ from the linker's in its prose."""
        wanted = [address for address in self.outline.pages if address not in unchanged]
        converted = map_in_workers(_convert, (self, content), wanted, "Linking")
        return replace(
            self.outline, content=content, bodies={**unchanged, **dict(zip(wanted, converted, strict=True))}
        )


def _convert(shared: tuple[Linker, Content], address: str) -> Body:
    linker, content = shared
    page = linker.outline.pages[address]
    return linker.convert(page, content.prose.get(page.file, Prose()))


def body_problems(compendium: Compendium) -> Iterator[Problem]:
    """With the links to headings, which can be checked only once every body is converted."""
    anchors: dict[str, dict[str, str]] = {}
    spellers: dict[str, Speller] = {}
    for address, body in compendium.bodies.items():
        yield from body.problems
        for target, anchor, line in body.links:
            if not anchor:
                continue
            if target not in anchors:
                anchors[target] = {
                    section.anchor: section.heading for section in compendium.bodies[target].sections
                }
            if anchor not in anchors[target]:
                if target not in spellers:
                    spellers[target] = Speller(anchors[target].values())
                headings = ", ".join(list(anchors[target].values())[1:9])
                fix = spellers[target].hint(
                    anchor, f"Its headings: {headings}." if headings else "It has none."
                )
                message = f'"{compendium.pages[target].name}" has no heading "{anchor}"'
                yield Problem("warning", compendium.pages[address].path, line, message, fix)
