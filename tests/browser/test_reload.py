import re

import pytest
from playwright.sync_api import expect

from hosts import EMBER, content, expect_edition, visit_until_reloaded


def test_a_page_whose_data_has_gone_reloads(reader, host):
    expect_edition(reader, host.root, "first")
    host.deploy(content("second"))
    with reader.expect_event("load"):
        reader.keyboard.press("/")
    expect(reader.locator(".prose").first).to_contain_text("second edition")


@pytest.mark.parametrize("suffix", ["js", "css"])
def test_a_cached_page_whose_script_or_stylesheet_has_gone_reloads(page, host, console_errors, suffix):
    current = (host.out / EMBER).read_text(encoding="utf-8")
    old = re.sub(rf"site\.\w+\.{suffix}", f"site.0123456789.{suffix}", current).replace("first", "old")
    (host.out / EMBER).write_text(old, encoding="utf-8")
    host.intercept = lambda address: "0123456789" in address and host.deploy(content("second"))
    page.goto(host.root + EMBER, wait_until="commit")
    expect(page.locator(".prose")).to_contain_text("second edition")
    console_errors.clear()


def test_a_file_that_is_gone_for_good_causes_only_one_reload(reader, host):
    host.intercept = lambda address: address.endswith(".css") and 404
    visits = visit_until_reloaded(reader, host.root + EMBER)
    reader.wait_for_load_state("networkidle")
    assert len(visits) == 2


def test_a_dead_connection_never_costs_the_reader_the_page(page, host, console_errors):
    expect_edition(page, host.root, "first")
    host.stop()
    with page.expect_event("requestfailed", lambda request: request.url == page.url):
        page.keyboard.press("/")
    expect(page.locator("#_toast")).to_contain_text("Check your connection")
    expect(page.locator("h1")).to_have_text("Ember Step")
    page.close()
    console_errors.clear()
