"""Which HTML an author may type, and the sanitizer that has the last word on it."""

import re
from html import unescape
from typing import NamedTuple

BLOCK_TAGS = (
    "blockquote caption center col colgroup dd details div dl dt figcaption figure h2 h3 h4 h5 h6 hr li ol p "
    "pre summary table tbody td tfoot th thead tr ul"
).split()
_TAGS = frozenset(
    BLOCK_TAGS + "a abbr b br cite code del em i img ins kbd mark q s small span strong sub sup u".split()
)
_ATTRIBUTES = {
    "*": {"class", "id", "title", "align", "lang", "style", "tabindex"},
    "a": {"href"},
    "img": {"src", "alt", "width", "height", "loading"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan", "scope"},
    "ol": {"start"},
    "details": {"open", "data-callout"},
    "div": {"data-callout"},
    "span": {"data-formula"},
}
_STYLES = {"text-align", "color", "background-color", "font-weight", "font-style", "width"}
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)(.*?)/?>", re.DOTALL)
_ATTRIBUTE = re.compile(r"""([^\s=]+)(\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?""")


class Tag(NamedTuple):
    name: str
    closing: bool
    attributes: dict[str, str]


def formatting_tag(markup: str) -> Tag | None:
    """None for what should show as text: `<script>`, `<target>`, or the middle of `a <b or c> d`."""
    found = _TAG.fullmatch(markup)
    if not found or found[2].lower() not in _TAGS:
        return None
    attributes = _ATTRIBUTE.findall(found[3])
    if any((not value and name != "open") or name.lower().startswith("on") for name, value, *_ in attributes):
        return None
    values = {name.lower(): unescape("".join(spellings)) for name, _, *spellings in attributes}
    return Tag(found[2].lower(), bool(found[1]), values)


def sanitize(html: str) -> str:
    """Also closes what the author left open, so that it cannot swallow the rest of the page."""
    import nh3

    return nh3.clean(
        html, tags=set(_TAGS), attributes=_ATTRIBUTES, link_rel=None, filter_style_properties=_STYLES
    )
