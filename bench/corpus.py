"""Generates a seeded corpus that Bladebook and each peer can build from the same files."""

import random
from itertools import accumulate
from pathlib import Path

_COMMON = (
    "the a of to you and your it that in attack target damage for on with as if or is make creature this "
    "melee until can turn round save hit by bonus level end each an takes within feet weapon ally next"
).split()
_ONSETS = [*"bcdfghjklmnprstvwz", *"bl br ch cl cr dr fl fr gl gr pl pr qu sh sl sp st str th tr wh".split()]
_VOWELS = "a a e e i i o o u ai ea ee oa ou".split()
_ENDINGS = ["", "", "", *"d l m n r s t ck ng nt st er ing ed ly ion".split()]
_CLASSES = ("Lancer", "Duelist", "Warden", "Reaver", "Sentinel", "Pilgrim")
_ACTIONS = {
    "strike": "1 action",
    "boost": "1 bonus action",
    "counter": "1 reaction",
    "stance": "1 bonus action",
}
VOCABULARY = 20_000


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")


class Corpus:
    """Words follow Zipf's law. A page has about 240, with two links; one page in four has a table."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        words = dict.fromkeys(_COMMON)
        while len(words) < VOCABULARY:
            syllables = range(self.random.choice((1, 2, 2, 2, 3)))
            stem = "".join(self.random.choice(_ONSETS) + self.random.choice(_VOWELS) for _ in syllables)
            words[stem + self.random.choice(_ENDINGS)] = None
        self.words = list(words)
        self.weights = list(accumulate(1 / (rank + 2) for rank in range(VOCABULARY)))
        self.taken: set[str] = set()

    def sentence(self, length: int) -> str:
        words = self.random.choices(self.words, cum_weights=self.weights, k=length)
        if length > 12:
            words[length // 2] += self.random.choice((",", ",", f" {self.random.randint(1, 9)}d6", " +2"))
        return " ".join(words).capitalize() + "."

    def names(self, count: int) -> list[str]:
        names: list[str] = []
        while len(names) < count:
            name = " ".join(self.random.sample(self.words[100:4000], self.random.choice((2, 2, 3)))).title()
            if name not in self.taken:
                self.taken.add(name)
                names.append(name)
        return names

    def body(self, links: list[str]) -> str:
        paragraphs = [
            " ".join(self.sentence(self.random.randint(10, 28)) for _ in range(3)) for _ in range(4)
        ]
        for index, link in enumerate(links):
            paragraphs[index] += f" See {link}."
        paragraphs[-1] = f"**{self.sentence(1)}** {paragraphs[-1]}"
        if self.random.random() < 0.25:
            rows = "".join(f"\n| {number} | {self.sentence(3)} |" for number in range(1, 5))
            paragraphs.append(f"| Rank | Effect |\n|---|---|{rows}")
        return "\n\n".join(paragraphs)

    def write(self, folder: Path, pages: int, *, per_discipline: int = 30, rules: int = 0) -> list[str]:
        """Gives the maneuvers' names."""
        pick = self.random.choice
        rule_names = self.names(rules or max(pages // 30, 1))
        disciplines = self.names(max(pages // per_discipline, 1))
        maneuvers = self.names(pages - len(rule_names) - len(disciplines) - len(_CLASSES))

        def page(kind: str, name: str, keys: dict[str, object]) -> None:
            links = [
                f"[{other}](../{where}/{_slug(other)}.md)"
                for where, other in (("rules", pick(rule_names)), ("maneuvers", pick(maneuvers)))
            ]
            front = "".join(f"{key}: {value}\n" for key, value in keys.items())
            text = f"---\ntitle: {name}\nsummary: {self.sentence(10)}\n{front}---\n{self.body(links)}\n"
            (folder / kind).mkdir(parents=True, exist_ok=True)
            (folder / kind / f"{_slug(name)}.md").write_text(text, encoding="utf-8")

        for name in _CLASSES:
            page(
                "classes",
                name,
                {"progression": {"known": list(range(3, 23)), "stances": [1] * 10 + [2] * 10}},
            )
        for order, name in enumerate(rule_names):
            page("rules", name, {"order": order})
        for name in disciplines:
            page("disciplines", name, {"classes": self.random.sample(_CLASSES, 2)})
        for index, name in enumerate(maneuvers):
            rank, discipline = divmod(index, len(disciplines))
            level = min(9, 1 + 9 * rank // per_discipline)
            type_ = pick(["strike", "strike", *_ACTIONS])
            keys: dict[str, object] = {
                "discipline": disciplines[discipline],
                "level": level,
                "type": type_,
                "descriptors": [pick(("fire", "cold", "fear", "force"))],
                "prerequisites": [f"{level // 3} {disciplines[discipline]} maneuvers"] if level > 2 else [],
                "action": _ACTIONS[type_],
                "range": pick(("Personal", "Melee", "30 ft.", "60 ft.")),
                "target": pick(("You", "One creature")),
                "duration": pick(("Instantaneous", "1 round", "End of turn")),
                "save": pick(("Will negates", "Reflex half", "None")),
            }
            page("maneuvers", name, keys)
        (folder / "index.md").write_text("---\ntitle: Benchmark\n---\nA generated site.\n", encoding="utf-8")
        return maneuvers
