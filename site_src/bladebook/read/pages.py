"""Reads one page from its document."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import PurePosixPath

from bladebook.model import Kind, Page, Prose, Settings, Text, address_of
from bladebook.names import plain, slugify
from bladebook.read.advancement import read_advancement, read_class_inputs
from bladebook.read.document import Document
from bladebook.read.values import FLAGS, Values

_TITLE = re.compile(r"\s*+#[ \t]+(.*)\n?")
_LEVEL = re.compile(r"(?:level |lvl )?([0-9]{1,3})(?:\.0|st|nd|rd|th)?(?:[ -]level)?")
_TYPE_AND_DESCRIPTORS = re.compile(r"([^][(]*[^][( ]) ([\[(].*[\])])")  # Stance [Fire] (Su)
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split()


def read_page(
    document: Document, kind: Kind, file: str, ruleset: str, settings: Settings, unnamed: str = ""
) -> tuple[Page, Prose]:
    """`unnamed` is the name to use in place of the file's."""
    values = document.values
    name, prose = _read_name(values, document.prose, unnamed or name_from_file(PurePosixPath(file).stem))
    slug = "index" if kind == "home" else _read_slug(values) or slugify(name.text)
    common = partial(
        Page,
        kind=kind,
        ruleset=ruleset,
        name=name.text,
        slug=slug,
        address=address_of(ruleset, kind, slug),
        path=values.log.path,
        file=file,
        name_line=name.line,
        summary=plain(values.text("summary") or values.text("description")),
        source=plain(values.text("source", "sources")),
        aliases=tuple(Text(plain(text), line) for text, line in values.items("aliases", "alias")),
        tags=tuple(tag.text.lstrip("#") for tag in values.items("tags", "tag")),
        draft=document.hidden,
        unverified=bool(values.flag("unverified")),
        autolink=values.flag("autolink"),
        unlinked=tuple(plain(item.text) for item in values.items("unlinked")),
    )
    page = _finish_page(common, kind, values, settings)
    values.finish()
    return page, prose


def _finish_page(page: Callable[..., Page], kind: Kind, values: Values, settings: Settings) -> Page:
    def named(key: str, *synonyms: str) -> tuple[str, ...]:
        """A ruleset's own word for a key serves as that key."""
        label = settings.labels[key].removesuffix("s")
        return (key, *synonyms, label, f"{label}s")

    match kind:
        case "maneuver":
            level, fields = _read_fields(values, settings)
            return page(
                level=level,
                fields=fields,
                disciplines=_read_discipline(values, named("discipline", "disciplines")),
                prerequisites=values.items(
                    *named("prerequisites", "prerequisite", "prereqs", "prereq", "requires")
                ),
                classes=values.items(*named("classes", "class")),
            )
        case "discipline":
            skill = values.located("skill", "skills")
            fields = {"skill": (skill,) if skill else (), "weapons": values.items("weapons", "weapon")}
            fields = {key: texts for key, texts in fields.items() if texts}
            return page(fields=fields, classes=values.items(*named("classes", "class")), color=values.color())
        case "class":
            return page(
                disciplines=values.items(*named("discipline", "disciplines")),
                advancement=read_advancement(values, settings.variables),
                inputs=read_class_inputs(values, settings),
            )
        case "rule":
            return page(
                order=values.number("order"),
                section=values.text("section"),
                explains=values.items("explains"),
                classes=values.items(*named("classes", "class")),
            )
        case "home":
            return page(order=values.number("order"), color=values.color())


def name_from_file(stem: str) -> str:
    if stem.islower() and " " not in stem:
        return " ".join(word[:1].upper() + word[1:] for word in re.split("[-_]+", stem)).strip() or stem
    return stem.strip() or "Untitled"


def _read_name(values: Values, prose: Prose, unnamed: str) -> tuple[Text, Prose]:
    name, title = values.located("name"), values.located("title")
    name = name or title
    heading = _TITLE.match(prose.text)
    words = re.sub(r" #+$", "", heading[1].strip()) if heading else ""
    if heading and words and (not name or slugify(plain(words)) == slugify(plain(name.text))):
        name = name or Text(words, prose.line_in_file(heading[0].count("\n", 0, heading.start(1))))
        prose = prose._replace(text="\n" * heading[0].count("\n") + prose.text[heading.end() :])
    return Text(plain(name.text).strip() or unnamed, name.line) if name else Text(unnamed, 1), prose


def _read_slug(values: Values) -> str:
    if not (slug := values.located("slug")):
        return ""
    if re.search(r"[/\\:]|\.\.", slug.text):
        fix = f"Use letters, digits and hyphens: `slug: {slugify(slug.text)}`"
        values.log.error(slug.line, f'the slug "{slug.text}" is a path', fix)
    return slugify(slug.text.removesuffix(".html"))


def _read_discipline(values: Values, keys: tuple[str, ...]) -> tuple[Text, ...]:
    if not (node := values.take(*keys)):
        return ()
    if isinstance(node.value, list) and len(node.value) > 1:
        values.reject(node, "one name", f"{node.key}: {values.as_text(node.value[0])}")
    text = values.as_text(node)
    return (Text(text, node.line),) if text.lower() not in ("", "none") else ()


def _read_fields(values: Values, settings: Settings) -> tuple[int | None, dict[str, tuple[Text, ...]]]:
    level = None
    bracketed: list[Text] = []
    fields: dict[str, tuple[Text, ...]] = {}
    for field in settings.fields:
        if field.key == "descriptors":
            if items := (*bracketed, *values.items(*field.spellings)):
                fields[field.key] = tuple(
                    {text.lower(): Text(_uncapitalized(text), line) for text, line in items}.values()
                )
        elif value := values.located(*field.spellings):
            text = value.text
            if field.key == "level":
                level = _read_level(value, values)
                text = "Any" if level is None else str(level)
            elif field.key == "type":
                text = _uncapitalized(plain(text))
                if found := _TYPE_AND_DESCRIPTORS.fullmatch(text):
                    text = found[1]
                    bracketed = [
                        Text(word.strip(), value.line) for word in re.findall(r"[^][(), ][^][(),]*", found[2])
                    ]
            elif field.key == "magical" and text.lower() in FLAGS:
                text = "Yes" if FLAGS[text.lower()] else "No"
            fields[field.key] = _one_value(text, value.line)
    return level, fields


@lru_cache(maxsize=4096)
def _uncapitalized(text: str) -> str:
    """`Strike` and `STRIKE` are `strike`, but `AoE` and `AC` keep their capitals."""
    return re.sub(
        r"\w+",
        lambda word: (
            word[0].lower() if word[0].istitle() or (word[0].isupper() and len(word[0]) > 3) else word[0]
        ),
        text,
    )


@lru_cache(maxsize=4096)
def _one_value(text: str, line: int) -> tuple[Text]:
    """Shared between pages, since a large site repeats a few values many times."""
    return (Text(text, line),)


def _read_level(value: Text, values: Values) -> int | None:
    text = value.text.lower()
    if found := _LEVEL.fullmatch(text):
        return int(found[1])
    if text in _ORDINALS:
        return _ORDINALS.index(text)
    if text != "any":
        values.log.error(
            value.line, f'"{value.text}" is not a level', "Write `level: 3`, `level: 3rd` or `level: any`."
        )
    return None
