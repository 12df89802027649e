import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support import md

MANEUVER = "blade-magic/maneuvers/burning-blade.html"


def links(page):
    """The results, once they are complete."""
    expect(page.locator(".search ol")).to_have_attribute("aria-busy", "false")
    return page.locator(".search ol a")


def test_realistic_queries_find_their_pages(page, site):
    lines = Path(__file__).with_name("search_queries.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if line and not line.startswith("#")]
    assert len(rows) >= 60
    missed = []
    for ruleset, query, address, *depth in sorted(rows):
        if f"in={ruleset}" not in page.url:
            page.goto(f"{site}search.html?in={ruleset}")
        page.get_by_role("searchbox").fill(query)
        found = links(page).evaluate_all("links => links.map((link) => link.href)")
        best = [href.removeprefix(site) for href in found[: int(*depth or [1])]]
        if not any(href.startswith(address) for href in best):
            missed.append((query, best))
    assert missed == []


def test_slash_then_a_name_then_enter_opens_the_page(page, anywhere):
    page.goto(anywhere + MANEUVER)
    page.keyboard.type("/time stands")
    expect(links(page).first).to_contain_text("Time Stands Still")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{anywhere}blade-magic/maneuvers/time-stands-still.html")


def test_nothing_typed_while_search_loads_is_lost(page, site):
    held = []
    page.route(re.compile(r"/search[^/]*\.js"), lambda route: held.append(route), times=1)
    page.goto(site + MANEUVER)
    page.keyboard.press("Control+k")
    page.keyboard.type("ring of fire", delay=5)
    held[0].continue_()
    expect(links(page).first).to_contain_text("Ring of Fire")


def test_a_page_loads_no_search_files_until_search_opens(page, site):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(site + MANEUVER)
    assert [url for url in requested if "search" in url] == []


def test_arrows_move_through_the_results_and_typing_returns_to_the_box(page, site):
    page.goto(site + MANEUVER)
    page.keyboard.type("/mountain")
    results = links(page)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(results.nth(1)).to_be_focused()
    page.keyboard.type("s/")
    expect(page.get_by_role("searchbox")).to_have_value("mountains/")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_tap_opens_search_and_a_heading_on_the_same_page_closes_it(phone, site):
    phone.goto(f"{site}blade-magic/rules/areas.html")
    phone.locator("#_open-search").tap()
    phone.get_by_role("searchbox").fill("emanation")
    assert phone.get_by_role("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    links(phone).first.tap()
    expect(phone).to_have_url(f"{site}blade-magic/rules/areas.html#emanation")
    expect(phone.get_by_role("dialog")).to_be_hidden()


def test_the_search_page_keeps_its_query_in_the_address(page, anywhere):
    page.goto(f"{anywhere}search.html?q=foehammer")
    expect(page.locator("#results[aria-busy=false] a").first).to_contain_text("Foehammer")
    page.get_by_role("searchbox").fill("zzzzqq")
    expect(page.locator(".search [role=status]")).to_contain_text("No results")
    expect(page).to_have_url(f"{anywhere}search.html?q=zzzzqq")


def test_a_result_shows_its_statistics_ruleset_and_marked_excerpt(page, site):
    page.goto(f"{site}search.html?q=blindsense&in=blade-magic")
    result = links(page).first
    expect(result).to_contain_text("Maneuver · Diamond Mind · Level 5 stance")
    expect(result).to_contain_text("Blade Magic")
    expect(result.locator("mark")).to_have_text(["blindsense"])


def test_the_dialog_puts_the_pages_own_ruleset_first(page, site):
    for ruleset in ("dbu", "iron-throne"):
        page.goto(f"{site}{ruleset}/index.html")
        page.keyboard.type("/block")
        expect(links(page).first).to_have_attribute("href", f"{site}{ruleset}/maneuvers/block.html")


def test_show_more_lengthens_the_list_and_moves_to_the_first_new_result(page, site):
    page.goto(f"{site}search.html?q=damage")
    expect(links(page)).to_have_count(10)
    page.get_by_role("button", name="Show more").click()
    expect(links(page)).to_have_count(40)
    expect(links(page).nth(10)).to_be_focused()


def test_a_match_at_the_end_of_a_very_long_rule_links_to_its_heading(page, publish):
    body = "".join(f"## Part {part}\n\n{'Plain words go here. ' * 100}\n\n" for part in range(100))
    root = publish({"rules/tome.md": f"{body}## Last Rites\n\nRing the bell twice."})
    page.goto(f"{root}search.html?q=plain+words+bell")
    expect(links(page)).to_have_attribute("href", f"{root}rules/tome.html#last-rites")
    expect(links(page)).to_have_text("Tome › Last Rites Rule Ring the bell twice.")


def test_markup_in_any_field_or_in_the_query_stays_text(page, publish):
    markup = "</script><img src=x onerror=alert(1)>"
    keys = "\n".join(f'{key}: "{markup}"' for key in ("name", "summary", "discipline", "type"))
    root = publish({"maneuvers/odd.md": md(f"{keys}\nslug: odd")})
    page.goto(f"{root}search.html")
    page.get_by_role("searchbox").fill(markup)
    result = links(page).and_(page.locator("[href$='maneuvers/odd.html']"))
    for part in ("b", ".about", ".excerpt"):
        expect(result.locator(part)).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


def test_search_says_when_it_cannot_load_and_recovers(page, site, console_errors):
    page.goto(f"{site}search.html")
    links(page)
    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("foehamme")
    expect(page.locator(".search [role=status]")).to_contain_text("did not load")
    page.context.set_offline(False)
    page.keyboard.type("r")
    expect(links(page).first).to_contain_text("Foehammer")
    console_errors.clear()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_the_dialog_or_on_the_search_page(new_page, site, scheme):
    page = new_page(color_scheme=scheme)
    for address in (MANEUVER, "search.html"):
        page.goto(site + address)
        page.keyboard.press("Control+k")
        page.keyboard.type("fire damage")
        expect(links(page).locator(".excerpt mark").first).to_be_visible()
        assert Axe().run(page).response["violations"] == []
