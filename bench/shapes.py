"""Sites of odd shapes, each at two sizes, to show up anything that grows with the square."""

from collections.abc import Callable
from pathlib import Path

from bench.corpus import Corpus


def _one_discipline(content: Path, share: float) -> None:
    pages = int(2000 * share)
    Corpus(2).write(content, pages, per_discipline=pages)


def _one_rule(content: Path, share: float) -> None:
    Corpus(3).write(content, int(2000 * share), rules=1)


def _long_rule(content: Path, share: float) -> None:
    corpus = Corpus(4)
    names = corpus.write(content, 100)
    parts: list[str] = []
    while sum(map(len, parts)) < 1_000_000 * share:
        parts.append(f"## {corpus.sentence(3)}\n\n{corpus.body([f'[[{corpus.random.choice(names)}]]'])}\n\n")
    (content / "rules/long.md").write_text("".join(parts), encoding="utf-8")


def _many_rulesets(content: Path, share: float) -> None:
    corpus = Corpus(5)
    for number in range(int(50 * share)):
        corpus.write(content / f"game-{number}", 40)


SHAPES: dict[str, Callable[[Path, float], None]] = {
    "One discipline of 2,000 maneuvers": _one_discipline,
    "A rule that all 2,000 pages mention": _one_rule,
    "A 1 MB rule page": _long_rule,
    "50 rulesets of 40 pages": _many_rulesets,
}
