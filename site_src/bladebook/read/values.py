"""Gives each setting the type that its key calls for."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Self

from bladebook import formula
from bladebook.model import Text
from bladebook.names import Speller
from bladebook.problems import Log
from bladebook.read.secrets import HIDING_KEYS, cut_notes, has_note
from bladebook.read.yaml_nodes import Node, key_of, report_repeat

FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
UNKNOWN_KEY = "is not a key that Bladebook uses here"
_LIST_ITEM = re.compile(r"(?:\[\[[^\[\]]*\]\]|\([^()]*\)|\{[^{}]*\}|[^,;\n])+")
_NOTHING = frozenset(("", "none", "n/a", "-", "–", "—"))
_SENTENCE = re.compile(r"(?:\S+ ){3,}\S+\.")
_HEX_COLOR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_HIDING_SPELLER = Speller([*HIDING_KEYS, "hidden", "secret", "dg-publish", "is-draft", "unpublished"])
# How other programs, or an author's guess, would hide a page: keys, and the values that mean it.
_HIDING_GUESSES = (
    ("hide gm dm gmonly dmonly unlisted wip".split(), ("true", "yes")),
    ("public visible show share shared".split(), ("false", "no")),
    (
        "status state visibility access".split(),
        "draft private secret hidden unpublished gm dm gmonly dmonly".split(),
    ),
)

_speller = lru_cache(maxsize=64)(Speller)


class Values:
    """One mapping. Each getter takes a key and its synonyms; `finish` reports the keys left over."""

    def __init__(self, nodes: Mapping[str, Node], log: Log, line: int = 0) -> None:
        self.nodes = dict(nodes)
        self.log = log
        self.line = line
        self.absent: list[str] = []
        self.empty_groups: dict[int, str] = {}  # the keys of groups with nothing in them, by line

    def take(self, *keys: str) -> Node | None:
        """None for a key that is absent or empty."""
        found = None
        for key in keys:
            node = self.nodes.pop(key_of(key), None)
            if node and node.value:
                if found and self.as_text(found) != self.as_text(node):
                    report_repeat(found, node, self.log)
                found = found or node
        if not found:
            self.absent += keys
        return found

    def reject(self, node: Node, wanted: str, example: str) -> None:
        self.log.error(node.line, f"`{node.key}` must be {wanted}", f"Write it like `{example}`.")

    def as_text(self, node: Node) -> str:
        value = node.value
        if isinstance(value, str):
            if has_note(value):
                value = cut_notes(value, self.log.path, node.line).text
            return " ".join(value.split())
        if isinstance(value, dict):
            # YAML reads the list item `Feint: Low` as a mapping.
            return ", ".join(f"{item.key}: {self.as_text(item)}" for item in value.values())
        if len(value) == 1 and isinstance(value[0].value, list):
            return f"[[{self.as_text(value[0])}]]"
        return ", ".join(self.as_text(item) for item in value)

    def located(self, *keys: str) -> Text | None:
        node = self.take(*keys)
        text = self.as_text(node) if node else ""
        return Text(text, node.line) if node and text else None

    def text(self, *keys: str) -> str:
        node = self.take(*keys)
        return self.as_text(node) if node else ""

    def items(self, *keys: str) -> tuple[Text, ...]:
        if not (node := self.take(*keys)):
            return ()
        if isinstance(node.value, list):
            items = [Text(self.as_text(item), item.line) for item in node.value]
        else:
            items = [Text(item.strip(), node.line) for item in _LIST_ITEM.findall(self.as_text(node))]
        return tuple(item for item in items if item.text.lower() not in _NOTHING)

    def flag(self, *keys: str) -> bool | None:
        if not (node := self.take(*keys)):
            return None
        flag = FLAGS.get(self.as_text(node).lower())
        if flag is None:
            self.reject(node, "true or false", f"{node.key}: true")
        return flag

    def whole(self, key: str, least: int = 0) -> int | None:
        if not (node := self.take(key)):
            return None
        text = self.as_text(node).replace("−", "-")
        if re.fullmatch(r"[-+]?[0-9]{1,6}", text) and int(text) >= least:
            return int(text)
        self.reject(
            node, "a whole number" + (f", {least} or more" if least >= 0 else ""), f"{key}: {max(least, 3)}"
        )
        return None

    def number(self, key: str) -> float | None:
        if not (node := self.take(key)):
            return None
        if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", text := self.as_text(node)):
            return float(text)
        self.reject(node, "a number", f"{key}: 10")
        return None

    def totals(self, key: str) -> tuple[int, ...]:
        """A list of whole numbers that never falls. A dash is 0, as in a book's table."""
        if not (node := self.take(key)) or (text := self.as_text(node).lower()) in _NOTHING:
            return ()
        words = ["0" if word in _NOTHING else word for word in re.split("[,; ]+", text.strip(",; "))]
        totals = [int(word) for word in words if re.fullmatch("[0-9]{1,6}", word)]
        if len(totals) < len(words):
            self.reject(node, "a list of whole numbers", f"{key}: [1, 3, 5]")
        elif totals != sorted(totals):
            self.reject(node, "running totals, which never fall", f"{key}: [1, 3, 5]")
        return tuple(totals)

    def choice(self, key: str, choices: tuple[str, ...]) -> str:
        """The first choice, unless another is given."""
        if not (node := self.take(key)):
            return choices[0]
        if (text := self.as_text(node).lower()) not in choices:
            self.reject(node, " or ".join(choices), f"{key}: {choices[0]}")
        return text

    def color(self) -> str:
        if not (node := self.take("color", "colour")):
            return ""
        if found := _HEX_COLOR.fullmatch(self.as_text(node).lower()):
            return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
        self.reject(node, "a hex color", 'color: "#b4532a"')
        return ""

    def formula(self, text: Text | None, variables: Mapping[str, str]) -> formula.Tree | None:
        """A formula that gives a plain number."""
        if not text:
            return None
        try:
            tree = formula.parse(text.text.removeprefix("{=").removesuffix("}"), variables)
        except formula.FormulaError as error:
            self.log.error(text.line, str(error), error.fix)
            return None
        if formula.has_dice(tree):
            self.log.error(text.line, "this formula must give a plain number", "Take the dice out of it.")
        return tree

    def nested(self, key: str, example: str) -> Self | None:
        if (node := self.nodes.get(key_of(key))) and not node.value:
            self.empty_groups[node.line] = node.key
        if not (node := self.take(key)):
            return None
        if isinstance(node.value, dict):
            return type(self)(node.value, self.log, node.line)
        self.reject(node, "a group of settings", example)
        return None

    def records(self, key: str, name: str = "name") -> Iterator[tuple[str, Self]]:
        """Each item of a list, with its name. An item that is just text is a name."""
        if not (node := self.take(key)):
            return
        if isinstance(node.value, str):
            node.value = [Node(item, node.line) for item in _LIST_ITEM.findall(node.value)]
        for item in node.value if isinstance(node.value, list) else [node]:
            record = type(self)(
                item.value if isinstance(item.value, dict) else {name: item}, self.log, item.line
            )
            if text := record.text(name):
                yield text, record
                record.finish(foreign=False)
            else:
                self.log.error(
                    item.line, f"an item of `{key}` has no `{name}`", f"Write it like `- {{{name}: …}}`."
                )

    def _seems_to_hide(self, node: Node) -> bool:
        key, value = key_of(node.key), key_of(str(node.value))
        if value in FLAGS and _HIDING_SPELLER.suggest(node.key):
            return True
        return any(key in keys and value in values for keys, values in _HIDING_GUESSES)

    def finish(self, *, foreign: bool = True) -> None:
        """`foreign` allows for the keys that other programs keep in the same place."""
        for node in self.nodes.values():
            if foreign and self._seems_to_hide(node):
                fix = "To hide the page, write `draft: true`. Otherwise remove the line."
                self.log.error(node.line, f"`{node.key}` would not hide the page", fix)
            elif group := self.empty_groups.get(node.line - 1):
                message = f"`{node.key}` is not inside `{group}`"
                self.log.error(node.line, message, "Indent each line of the group by two spaces.")
            elif node.line == self.line and not node.value:
                message = f'a comma cuts "{node.key}" off from its value'
                self.log.error(
                    node.line, message, "Between `{` and `}`, put quotes around a value that holds a comma."
                )
            elif likely := _speller(tuple(self.absent)).suggest(node.key):
                self.log.warning(node.line, f"`{node.key}` {UNKNOWN_KEY}", f"Did you mean `{likely}`?")
            elif foreign and node.key[:1].isupper() and _SENTENCE.fullmatch(str(node.value)):
                fix = (
                    "It is left out. If the page's text starts at or above this line, put a line `---` there."
                )
                self.log.warning(node.line, f"`{node.key}` {UNKNOWN_KEY}", fix)
            elif foreign:
                fix = "It is left out. Maneuvers show the keys that the ruleset's index.md lists in `fields`."
                self.log.note(node.line, f"`{node.key}` {UNKNOWN_KEY}", fix)
            else:
                fix = f"Remove it, or use one of: {', '.join(self.absent)}." if self.absent else "Remove it."
                self.log.warning(node.line, f"`{node.key}` {UNKNOWN_KEY}", fix)
