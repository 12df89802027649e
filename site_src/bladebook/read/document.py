"""Splits a Markdown file into its front matter and its body."""

import re
from typing import NamedTuple

from bladebook.model import Prose
from bladebook.problems import Log, Refusal
from bladebook.read.files import read_text
from bladebook.read.secrets import HIDING_KEYS, cut_notes, refuse_stray_hiding
from bladebook.read.values import Values
from bladebook.read.yaml_nodes import KEY_LINE, parse_yaml

_OPENING = re.compile(r"[\s\ufeff\u200b]*+-{3,}[ \t\xa0]*\n")
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[ \t\xa0]*$\n?", re.MULTILINE)
_SETTING_OR_ITEM = re.compile(rf"{KEY_LINE.pattern}|[ \t]+\S|- |#")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Document(NamedTuple):
    values: Values
    prose: Prose
    hidden: bool


def read_document(log: Log) -> Document:
    text = read_text(log.path)
    front, first_line, start = _find_front_matter(text, log.path)
    values = Values(parse_yaml(front, first_line, log) if front else {}, log)
    prose = cut_notes(text[start:], log.path, text.count("\n", 0, start) + 1)
    hidden = _is_hidden(values)
    if not hidden:
        refuse_stray_hiding(Prose(front, first_line), log.path)
        refuse_stray_hiding(prose, log.path)
    return Document(values, prose, hidden)


def _find_front_matter(text: str, path: str) -> tuple[str, int, int]:
    """The front matter, its first line, and where the body starts."""
    if not (opening := _OPENING.match(text)):
        return "", 1, 0
    first_line = text.count("\n", 0, opening.end()) + 1
    closing = _CLOSING.search(text, opening.end())
    front = text[opening.end() : closing.start() if closing else None]
    if closing and (KEY_LINE.search(front) or all(line[:1] in "#" for line in front.strip().split("\n"))):
        return front, first_line, closing.end()
    if not closing and KEY_LINE.match(front.lstrip("\n")):
        lines = front.split("\n")
        count = next(
            (i for i, line in enumerate(lines) if i and not _SETTING_OR_ITEM.match(line)), len(lines)
        )
        fix = f"Add a line `---` after line {first_line + count - 1}, `{lines[count - 1][:80]}`."
        raise Refusal(path, first_line - 1, "the front matter has no closing `---`", fix)
    return "", 1, 0  # the dashes are a rule in the body


def _is_hidden(values: Values) -> bool:
    if (published := values.nodes.get("published")) and _DATE.match(str(published.value)):
        values.take("published")
    present = [key for key in HIDING_KEYS if key in values.nodes]
    return any([values.flag(key) is HIDING_KEYS[key] for key in present])  # noqa: C419 (each is checked)
