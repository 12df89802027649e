"""What an author keeps back: notes in the text, and whole pages. Any doubt is an error."""

import re
from collections.abc import Iterator

from bladebook.model import Prose
from bladebook.problems import Refusal

HIDING_KEYS = {"draft": True, "private": True, "publish": False, "published": False}
_CLOSERS = {"%%": "%%", "<!--": "-->"}
_NOTE_OR_CODE = re.compile(
    r"(?P<note>%%|<!--)|\\.|^ {0,3}(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})"
    r"|(?<!`)(`{1,3})(?!`)[^\n]{1,500}?(?<!`)\3(?!`)",
    re.MULTILINE,
)
_HIDING_LINE = re.compile(
    r"""^[ \t-]{0,40}(?:(?:draft|private)[:= \t"']{1,9}(?:true|yes)"""
    r"""|publish(?:ed)?[:= \t"']{1,9}(?:false|no))\W{0,9}$""",
    re.MULTILINE | re.IGNORECASE,
)


def hides_pages(folder: str) -> bool:
    return folder.lower() in ("private", "_drafts")


def _spans(text: str) -> Iterator[tuple[str, int, int]]:
    """Each note and each closed block of code, in order. A note that never closes ends at -1."""
    position = 0
    unclosed = set()
    while found := _NOTE_OR_CODE.search(text, position):
        position = found.end()
        if opener := found["note"]:
            end = text.find(_CLOSERS[opener], position)
            position = end + len(_CLOSERS[opener]) if end >= 0 else len(text)
            yield opener, found.start(), position if end >= 0 else -1
        elif (fence := found["fence"]) and fence[0] not in unclosed:
            if close := re.compile(rf"\n {{0,3}}{fence}+ *$", re.MULTILINE).search(text, position):
                position = close.end()
                yield "code", found.start(), position
            else:
                unclosed.add(fence[0])


def cut_notes(text: str, path: str, first_line: int) -> Prose:
    """Removes `%% notes %%` and `<!-- notes -->`, except from code."""
    if "%%" not in text and "<!--" not in text:
        return Prose(text, first_line)
    kept, cuts = [], []
    position = lines_kept = lines_cut = 0
    for opener, start, end in _spans(text):
        if opener == "code":
            continue
        if end < 0:
            line = first_line + text.count("\n", 0, start)
            fix = f"End it with `{_CLOSERS[opener]}`. To show the marks themselves, type `\\{opener}`."
            raise Refusal(path, line, f"the note that opens with `{opener}` never closes", fix)
        if text[start - 1 : start] in ("", "\n") and text[end : end + 1] == "\n":
            end += 1  # or the empty line would split a table or a paragraph
        kept.append(text[position:start])
        lines_kept += kept[-1].count("\n")
        lines_cut += text.count("\n", start, end)
        cuts.append((lines_kept, lines_cut))
        position = end
    return Prose("".join(kept) + text[position:], first_line, tuple(cuts))


def refuse_stray_hiding(prose: Prose, path: str) -> None:
    """Catches a `draft: true` that is not where it would take effect."""
    lower = prose.text.lower()
    if not any(key in lower for key in HIDING_KEYS):
        return
    text, position = [], 0
    for _, start, end in _spans(prose.text):
        text += [prose.text[position:start], "\n" * prose.text.count("\n", start, end)]
        position = end
    outside_code = "".join(text) + prose.text[position:]
    if found := _HIDING_LINE.search(outside_code):
        line = prose.line_in_file(outside_code.count("\n", 0, found.start()))
        fix = "Put `draft: true`, unindented, between two `---` lines at the very top of the file."
        raise Refusal(path, line, "this line would not hide the page", fix)
