import random

import pytest

from bladebook.compendium import Section
from bladebook.link.terms import search_terms, words_of
from support import md


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sand-Bearer’s Swiftness", "sand bearers swiftness"),
        ("Épée & Großes Schwert", "epee and grosses schwert"),
        ("2d6—or 3×4", "2d6 or 3 4"),
        ("Удар сверху", "удар сверху"),
        ("燕返し", "燕 返 し"),
    ],
)
def test_words_lose_their_capitals_accents_and_punctuation(text, words):
    assert words_of(text) == words.split()


def test_terms_tell_headings_and_repeated_words_from_the_rest():
    sections = [Section("", "", 0, "Will saves. Will power."), Section("ki", "Ki", 2, "Might")]
    assert search_terms(sections).split("\n") == ["ki", "will", "saves power might"]


def test_a_hidden_page_leaves_no_word_in_the_index(build):
    built = build({"rules/open.md": "Plain.", "rules/plot.md": md("draft: true", "Xyzzy")})
    assert not any(b"xyzzy" in data.lower() for data in built.files().values())


def test_a_long_page_does_not_swell_the_files_that_other_queries_load(build):
    letters = random.Random(1)
    words = ("".join(letters.choices("abcdefghij", k=8)) for _ in range(20_000))
    built = build({"rules/long.md": " ".join(words), "rules/short.md": "Brief."})
    large = [name for name, data in built.files().items() if "/search/" in name and len(data) > 10_000]
    assert len(large) == 1
    assert "/search/long/" in large[0]
