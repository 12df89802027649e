import contextlib

import pytest

from hosts import Host, content


@pytest.fixture
def host(tmp_path):
    with contextlib.ExitStack() as stack:
        yield Host(tmp_path, content("first"), stack)


@pytest.fixture
def reader(new_page, console_errors):
    """A page that may have a worker. Requests are meant to fail here, but no script may."""
    page = new_page(service_workers="allow")
    yield page
    page.context.close()
    console_errors[:] = [error for error in console_errors if "Failed to load resource" not in error]
