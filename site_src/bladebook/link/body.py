"""Converts one page's body and fields, in a single pass over its tokens."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from html import escape

from markdown_it.token import Token

from bladebook.compendium import Body, FieldValues, Section
from bladebook.link.inline import InlineWriter
from bladebook.link.raw_html import sanitize
from bladebook.link.syntax import escape_inner_pipes, has_markup, parse_blocks
from bladebook.link.terms import search_terms
from bladebook.model import Prose, Text
from bladebook.names import fold

_CALLOUT = re.compile(r"\[!([\w-]+)\]([-+]?)[ \t]*(.*)\n?")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def convert_body(prose: Prose, fields: Mapping[str, tuple[Text, ...]], inline: InlineWriter) -> Body:
    converted_fields = {
        key: _plain_field(texts) or _marked_field(texts, inline) for key, texts in fields.items()
    }
    inline.prose = prose
    blocks = _BlockWriter(parse_blocks(prose.text, inline.references), inline)
    html = blocks.write()
    sections = tuple(
        Section(anchor, heading, depth, " ".join(text)) for anchor, heading, depth, text in blocks.sections
    )
    return Body(
        html=sanitize(html) if inline.has_raw_html else html,
        fields=converted_fields,
        sections=sections,
        terms=search_terms(sections),
        links=tuple(inline.links),
        attachments=tuple(inline.attachments),
        problems=tuple(inline.log.problems),
    )


@lru_cache(maxsize=4096)
def _plain_field(values: tuple[Text, ...]) -> FieldValues:
    """Empty if any value holds markup. Most hold none and recur, so pages share one result."""
    if any(has_markup(text) for text, _ in values):
        return ()
    return tuple((escape(text, quote=False), text) for text, _ in values)


def _marked_field(values: tuple[Text, ...], inline: InlineWriter) -> FieldValues:
    converted = []
    for value in values:
        inline.prose = Prose("", value.line)
        html, text = inline.write(value.text, 0, autolink=False)
        converted.append((sanitize(html) if inline.has_raw_html else html, text))
    return tuple(converted)


class _BlockWriter:
    def __init__(self, tokens: list[Token], inline: InlineWriter) -> None:
        self.tokens = tokens
        self.inline = inline
        self.html: list[str] = []
        self.sections: list[tuple[str, str, int, list[str]]] = [("", "", 0, [])]
        self.anchors: Counter[str] = Counter()
        self.open_headings: list[str] = []
        self.quote_closers: list[str] = []
        self.source_lines: list[str] = []

    def write(self) -> str:
        put = self.html.append
        tokens = self.tokens
        index = 0
        for at, token in enumerate(tokens):
            if token.map:
                index = token.map[0]
            match token.type:
                case "inline" if tokens[at - 1].type == "heading_open":
                    self._heading(token.content, tokens[at - 1].tag, index)
                case "inline":
                    self._text(*self.inline.write(token.content, index))
                case "html_block":
                    self._text(*self.inline.write(token.content, index, breaks=False))
                case "heading_open" | "heading_close":
                    pass
                case "fence" | "code_block":
                    self._text(
                        f'<pre tabindex="0"><code>{escape(token.content)}</code></pre>\n', token.content
                    )
                case "blockquote_open":
                    self._open_quote(tokens[at + 1 : at + 4], index)
                case "blockquote_close":
                    put(self.quote_closers.pop())
                case "table_open":
                    put('<div class="scroll" tabindex="0"><table>')
                    self._check_rows(token)
                case "table_close":
                    put("</table></div>\n")
                case _ if token.hidden:
                    pass
                case _ if token.nesting < 0:
                    put(f"</{token.tag}>\n")
                case _ if token.attrs:
                    attributes = "".join(f' {name}="{value}"' for name, value in token.attrs.items())
                    put(f"<{token.tag}{attributes}>")
                case _:
                    put(f"<{token.tag}>")
        return "".join(self.html)

    def _text(self, html: str, text: str) -> None:
        self.html.append(html)
        self.sections[-1][3].append(text)

    def _heading(self, source: str, tag: str, index: int) -> None:
        """The page's name is the one h1, and no level is skipped below it."""
        html, text = self.inline.write(source, index, autolink=False)
        while self.open_headings and self.open_headings[-1] >= tag:
            self.open_headings.pop()
        self.open_headings.append(tag)
        depth = min(len(self.open_headings) + 1, 6)
        anchor = name = fold(text) or "section"
        while self.anchors[anchor]:
            self.anchors[name] += 1
            anchor = f"{name}-{self.anchors[name]}"
        self.anchors[anchor] = 1
        self.html.append(f'<h{depth} id="{anchor}">{html}</h{depth}>\n')
        self.sections.append((anchor, text, depth, []))

    def _open_quote(self, following: list[Token], index: int) -> None:
        callout = following[0].type == "paragraph_open" and _CALLOUT.match(following[1].content)
        if not callout:
            self.html.append("<blockquote>")
            self.quote_closers.append("</blockquote>\n")
            return
        kind, folding, title = callout.groups()
        opening, content, closing = following
        content.content, content.map = content.content[callout.end() :], [index + 1, index + 1]
        opening.hidden = closing.hidden = not content.content
        html, text = self.inline.write(title or kind.capitalize(), index, autolink=False)
        box, head = ("details", "summary") if folding else ("div", "p")
        state = " open" if folding == "+" else ""
        self._text(f'<{box} class="callout" data-callout="{fold(kind)}"{state}><{head}>{html}</{head}>', text)
        self.quote_closers.append(f"</{box}>\n")

    def _check_rows(self, table: Token) -> None:
        """Markdown drops the cells that have no heading."""
        self.source_lines = self.source_lines or self.inline.prose.text.split("\n")
        first, end = table.map or (0, 0)
        rows = [line.lstrip("> ").rstrip() for line in self.source_lines[first:end]]
        width = len(_CELL_BORDER.split(rows[1].strip("|")))
        for index, row in enumerate(rows, first):
            if row.count("|") >= width and _cell_count(row) > width:
                fix = "Add a column heading, or type a `|` within a cell as `\\|`."
                line = self.inline.prose.line_in_file(index)
                self.inline.log.error(line, "this row has more cells than its table has headings", fix)


def _cell_count(row: str) -> int:
    return len(_CELL_BORDER.split(escape_inner_pipes(row).rstrip("| ").removeprefix("|")))
