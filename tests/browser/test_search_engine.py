import json
import random
import re
import string
from html import unescape

from bladebook.link.terms import words_of
from support import md


def run(modules, root, queries):
    script = """async ([root, queries]) =>
      (await import("./tests/browser/search_engine.js")).topFives(root, JSON.parse(queries))"""
    return modules.evaluate(script, [root, json.dumps(queries)])


def bundled_names(bundled):
    """The ruleset, name and address of every entry."""
    for path in sorted(bundled.out.glob("*/*/*.html")):
        address = path.relative_to(bundled.out).as_posix()
        if heading := re.search(r"<h1[^>]*>([^<]+)</h1>", bundled.read(address)):
            yield address.partition("/")[0], unescape(heading[1]), address


def slips(name, chance):
    """A wrong, a missing, an extra and a swapped letter: at the start, and anywhere."""
    for at in (0, chance.choice([at for at, letter in enumerate(name) if letter.isalpha()])):
        before, letter, after = name[:at], name[at], name[at + 1 :]
        other = chance.choice(string.ascii_lowercase)
        yield from (before + other + after, before + after, before + other + letter + after)
        yield before + after[:1] + letter + after[1:]


def test_an_exact_name_is_always_first(modules, site, bundled):
    names = list(bundled_names(bundled))
    found = run(modules, site, [(ruleset, name) for ruleset, name, _ in names])["found"]
    assert len(names) > 500
    assert [five[0] for five in found] == [address for _, _, address in names]


def test_98_percent_of_names_with_one_slip_are_in_the_top_five(modules, site, bundled):
    chance = random.Random(1)
    cases = [(slip, address) for _, name, address in bundled_names(bundled) for slip in slips(name, chance)]
    cases = chance.sample(cases, 2000)
    found = run(modules, site, [(None, slip) for slip, _ in cases])["found"]
    missed = [slip for (slip, address), five in zip(cases, found, strict=True) if address not in five]
    assert len(missed) <= len(cases) * 0.02, missed


def test_a_class_and_a_type_give_that_classs_maneuvers_of_that_type(modules, site, bundled):
    [five] = run(modules, site, [("blade-magic", "warblade counter")])["found"]
    assert len(five) == 5
    for address in five:
        statistics = re.search(r'<dl class="stat-block".*?</dl>', bundled.read(address), re.S)[0].lower()
        assert "warblade" in statistics
        assert "counter" in statistics


def test_the_browser_splits_words_as_the_build_does(modules):
    chance = random.Random(1)
    letters = "aZ9 _-'’`&.—×½ﬁéÉßẞæØłİ\u0131ЙёΟΔΣς燕返しがｶﾞ한글กิकिمُ\u0301\u00ad🔥"  # noqa: RUF001
    texts = ["".join(chance.choices(letters, k=8)) for _ in range(2000)]
    script = """async (texts) => texts.map((await import("./site_src/browser/search/words.js")).wordsOf)"""
    assert modules.evaluate(script, texts) == [words_of(text) for text in texts]


def test_names_in_any_script_aliases_and_tags_are_found(modules, publish):
    root = publish(
        {
            "maneuvers/a.md": md("name: 燕返し\nslug: swallow", "刀を返して斬る。"),
            "maneuvers/b.md": md("name: Удар сверху\nslug: blow"),
            "maneuvers/c.md": md("name: Coupé Éclair\naliases: [Lightning Cut]\ntags: [fencing]"),
            "maneuvers/d.md": md("name: Constructor", "Costs 2 Ki. Knives and allies help."),
        }
    )
    wanted = {
        "swallow": ["燕返し", "燕", "斬る"],
        "blow": ["Удар", "удар сверху".upper(), "удра"],
        "coupe-eclair": ["coupe eclair", "éclair", "lightning cut", "fencing"],
        "constructor": ["constructor", "ki", "ally", "helps"],
    }
    cases = [(query, f"maneuvers/{slug}.html") for slug, queries in wanted.items() for query in queries]
    found = run(modules, root, [("", query) for query, _ in cases])["found"]
    assert [(query, *five[:1]) for (query, _), five in zip(cases, found, strict=True)] == cases


def test_a_large_site_loads_a_small_part_of_its_index_and_still_forgives_a_slip(modules, publish, tmp_path):
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(3000)]
    names = [f"{words[at]} {words[at + 1500]}" for at in range(1400)]
    root = publish({f"maneuvers/{name}.md": " ".join(chance.sample(words, 20)) for name in names})
    address = f"maneuvers/{names[700].replace(' ', '-')}.html"

    exact = run(modules, root, [("", names[700])])
    assert exact["found"][0][0] == address
    assert len(exact["loaded"]) < len(list(tmp_path.glob("public/data/*/search/[cnw]*/*"))) / 3
    slipped = run(modules, root, [("", slip) for slip in slips(names[700], chance)])
    assert {five[0] for five in slipped["found"]} == {address}
