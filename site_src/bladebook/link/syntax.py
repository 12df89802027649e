"""The Markdown parser: CommonMark with wikilinks and formulas, set never to drop an author's words."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from bladebook.link.raw_html import BLOCK_TAGS

_BlockRule = Callable[[StateBlock, int, int, bool], bool]

_DEEPEST = 60  # markdown-it drops what passes its own limit, so lists and quotes stop short of it
_WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,500})\]\](?!\([^\s()]*[./][^\s()]*\))")
_FORMULA = re.compile(r"\{=([^{}]{1,600})\}")
_PIPED_IN_ROW = re.compile(rf"{_WIKILINK.pattern}|{_FORMULA.pattern}")
_ROW = re.compile(r"^[ >]*\|.*", re.MULTILINE)
_NO_BREAK_AFTER_MARK = re.compile(r"^([ >]*(?:#+|[-+*]|\d+[.)]))\xa0", re.MULTILINE)
_MULTIPLICATION = re.compile(r"(?<=[\w)])\*(?=[\w(])")
_BLOCK_TAG = re.compile(rf"</?(?:{'|'.join(BLOCK_TAGS)})(?:\s|/?>)", re.IGNORECASE)
_LINK_DEFINITION = re.compile(r"\[[^\]^]{1,200}\]:\s*<?(?:#|\S*(?:/|\.\w))")
_INLINE_MARKS = re.compile(r"[\n!&*<\[\\\]_`{~]")


def _wikilink(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("embed" if found[1] else "wikilink", "", 0).content = found[2].replace("\\|", "|")
    state.pos = found.end()
    return True


def _formula(state: StateInline, silent: bool) -> bool:
    if not (found := _FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("formula", "", 0).content = found[1].replace("\\|", "|")
    state.pos = found.end()
    return True


def _multiplication(state: StateInline, silent: bool) -> bool:
    """Keeps the asterisks of `2*level or 3*level`, but lets `*fireball*s` close its emphasis."""
    if not _MULTIPLICATION.match(state.src, state.pos, state.posMax):
        return False
    in_emphasis = state.delimiters and state.delimiters[-1].open and not state.delimiters[-1].close
    if in_emphasis and not (state.src[state.pos - 1].isdigit() or state.src[state.pos + 1].isdigit()):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _one_line_paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Most paragraphs. No other rule could match a line that starts with a letter and ends its block."""
    first = state.bMarks[start] + state.tShift[start]
    is_plain = (
        state.src[first : first + 1].isalpha() and state.isEmpty(start + 1) and not state.is_code_block(start)
    )
    return is_plain and rules_block.paragraph(state, start, end, silent)


def _only_where(pattern: re.Pattern[str], rule: _BlockRule) -> _BlockRule:
    def guarded(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        if state.level >= _DEEPEST or not pattern.match(state.src, state.bMarks[start] + state.tShift[start]):
            return False
        return rule(state, start, end, silent)

    return guarded


def _make_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST + 10}).enable(["table", "strikethrough"])
    parser.inline.ruler.after("text", "wikilink", _wikilink)
    parser.inline.ruler.after("wikilink", "formula", _formula)
    parser.inline.ruler.before("emphasis", "multiplication", _multiplication)
    parser.inline.terminator_re = _INLINE_MARKS
    parser.normalizeLink = str.strip  # type: ignore[method-assign, assignment]  # Targets decodes them
    interrupts = ["paragraph", "reference", "blockquote"]
    blocks = parser.block.ruler
    blocks.before("table", "one_line_paragraph", _one_line_paragraph)
    blocks.at(
        "blockquote", _only_where(re.compile(">"), rules_block.blockquote), {"alt": [*interrupts, "list"]}
    )
    blocks.at("list", _only_where(re.compile(r"[-+*\d]"), rules_block.list_block), {"alt": interrupts})
    blocks.at("html_block", _only_where(_BLOCK_TAG, rules_block.html_block), {"alt": interrupts})
    blocks.at("reference", _only_where(_LINK_DEFINITION, rules_block.reference))
    return parser


_PARSER = _make_parser()
is_safe_url = _PARSER.validateLink


def escape_inner_pipes(text: str) -> str:
    """Or a table would cut `[[Name|label]]` into two cells."""

    def escaped(found: re.Match[str]) -> str:
        return found[0].replace("\\|", "|").replace("|", "\\|")

    if "|" not in text or ("[[" not in text and "{=" not in text):
        return text
    return _ROW.sub(lambda row: _PIPED_IN_ROW.sub(escaped, row[0]), text)


def parse_blocks(text: str, references: dict[str, object]) -> list[Token]:
    """Leaves the inline tokens unparsed. Link definitions go into `references`."""
    if "\xa0" in text:
        text = _NO_BREAK_AFTER_MARK.sub(r"\1 ", text)
    tokens: list[Token] = []
    _PARSER.block.parse(escape_inner_pipes(text), _PARSER, references, tokens)
    return tokens


def has_markup(text: str) -> bool:
    return bool(_INLINE_MARKS.search(text))


def parse_inline(text: str, references: dict[str, object]) -> list[Token]:
    return _PARSER.inline.parse(text, _PARSER, references, [])
