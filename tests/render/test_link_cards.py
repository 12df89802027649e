"""What Discord and Slack read from a page. They run no script."""

import re
from html import unescape

from support import md

READ_BY_SLACK = 32_000  # bytes


def tags(built, address):
    head = (built.out / address).read_bytes()[:READ_BY_SLACK].decode(errors="ignore")
    found = re.findall(r'<meta (?:property|name)="([^"]+)" content="([^"]*)">', head)
    return {name: unescape(value) for name, value in found}


def test_a_maneuver_unfurls_with_its_statistics_summary_and_color(build):
    files = {
        "disciplines/ash-road.md": md("color: '#c52'"),
        "maneuvers/step.md": md(
            'name: Flame\'s "Step" & <Go>\nslug: step\naliases: [Hop]\ndiscipline: Ash Road\nlevel: 3\n'
            "type: boost\nrange: Personal\nsummary: Slip aside."
        ),
    }
    built = build(files, "--base-url", "https://example.org/book")
    assert tags(built, "maneuvers/step.html")["og:url"] == "https://example.org/book/maneuvers/step.html"
    for address in ("maneuvers/step.html", "maneuvers/hop.html"):
        card = tags(built, address)
        assert card["og:title"] == 'Flame\'s "Step" & <Go>'
        assert card["og:description"] == "Ash Road · Level 3 · boost\nSlip aside.\nRange: Personal"
        # Discord reads `#c52` as `#000c52`.
        assert card["theme-color"] == "#cc5522"


def test_a_long_description_is_cut_by_bytes_and_between_characters(build):
    description = tags(build({"rules/long.md": "燕返し" * 200}), "rules/long.html")["og:description"]
    assert len(description.encode()) <= 350
    assert re.fullmatch("[燕返し]+…", description)


def test_every_bundled_page_has_a_card_that_discord_shows_whole(bundled):
    for path in bundled.out.rglob("*.html"):
        card = tags(bundled, path)
        assert 0 < len(card["og:title"].encode()) <= 67, path
        assert 0 < len(card["og:description"].encode()) <= 350, path
        assert re.fullmatch("#[0-9a-f]{6}", card.get("theme-color", "#000000")), path
