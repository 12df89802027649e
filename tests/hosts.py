"""A small site and its host, for tests of redeploys and lost connections."""

import itertools
import os
import threading
from urllib.parse import urlsplit

from playwright.sync_api import expect

from support import SUB_PATH, PagesHandler, hosted, md, run_build, write_files

EMBER = "maneuvers/ember-step.html"
GUARD = "maneuvers/cinder-guard.html"


def content(edition):
    return {
        "maneuvers/ember-step.md": md(
            "name: Ember Step\nlevel: 1", f"The {edition} edition. [[Cinder Guard]]"
        ),
        "maneuvers/cinder-guard.md": md(f"name: Cinder Guard\nlevel: 1\nsummary: The {edition} guard."),
        "rules/rest.md": md("name: Rést à 100%", "Sleep. ![A bed](a%20bed%20(1).svg)"),
        "rules/a bed (1).svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
        "rules/Удар.md": "Strike.",
    }


class Host:
    """A host that can be redeployed to, slowed down and stopped."""

    def __init__(self, folder, files, stack, prefix=SUB_PATH):
        self.folder, self.out, self.stop = folder, folder / "public", stack.close
        self.asked, self.intercept = [], lambda address: None
        self.clock = itertools.count(1_700_000_000, 60)
        self.holding, self.released = threading.Event(), threading.Event()
        host = self

        class Handler(PagesHandler):
            def do_GET(self):
                address = urlsplit(self.path).path.removeprefix(prefix)
                host.asked.append(address)
                status = host.intercept(address)
                self.send_error(status) if status else super().do_GET()

            def translate_path(self, path):
                return super().translate_path(path.replace(prefix, SUB_PATH, 1))

        self.deploy(files)
        self.root = stack.enter_context(hosted(self.out, Handler)).replace(SUB_PATH, prefix)
        stack.callback(self.released.set)

    def deploy(self, files, under=""):
        source = self.folder / f"content-{under}"
        write_files(source, files)
        built = run_build(source, self.out / under)
        assert built.code == 0, built.messages
        # The host tells versions apart by the second.
        now = next(self.clock)
        for path in built.out.rglob("*"):
            os.utime(path, (now, now))

    def hold(self):
        """For `intercept`, which gets each address asked for and may give an error's status."""
        self.holding.set()
        self.released.wait(30)


def expect_edition(page, root, edition):
    """In the page, and in the data that it loads."""
    page.mouse.move(0, 0)
    page.goto(root + EMBER)
    expect(page.locator(".prose")).to_contain_text(f"The {edition} edition")
    page.locator(".prose a").hover()
    expect(page.get_by_role("tooltip")).to_contain_text(f"The {edition} guard")


def visit_until_reloaded(page, url):
    """Gives the list of its visits, which goes on growing."""
    visits = []
    page.on("framenavigated", lambda frame: visits.append(frame.url))
    page.goto(url, wait_until="commit")
    while len(visits) < 2:
        page.wait_for_event("framenavigated")
    return visits
