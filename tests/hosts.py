"""A web host for tests of redeploys and lost connections."""

import itertools
import os
import threading
from urllib.parse import urlsplit

from support import SUB_PATH, PagesHandler, hosted, run_build, write_files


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
