"""The scripts, styles and images that pages load."""

import hashlib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from urllib.parse import quote

from bladebook.compendium import Compendium
from bladebook.model import attachment_address

# It reloads a page whose other assets a redeploy has removed, so its hash goes in the query.
_OUTLIVES_REDEPLOYS = "theme.js"

Fingerprint = tuple[str, int]  # a hash and a size


def digest(chunks: Iterable[bytes]) -> str:
    hashed = hashlib.sha256()
    for chunk in chunks:
        hashed.update(chunk)
    return hashed.hexdigest()[:10]


def fingerprints(files: Mapping[str, bytes]) -> dict[str, Fingerprint]:
    return {address: (digest([data]), len(data)) for address, data in files.items()}


def gather_assets(compendium: Compendium) -> tuple[dict[str, str], dict[str, bytes]]:
    """Each one's address by its name, and its bytes by its address. A hash in the address outlasts caches."""
    addresses, contents = {}, {}
    for file in sorted((files("bladebook") / "static").iterdir(), key=lambda file: file.name):
        stem, _, suffix = file.name.rpartition(".")
        data = file.read_bytes()
        if file.name == _OUTLIVES_REDEPLOYS:
            addresses[file.name] = f"assets/{file.name}?{digest([data])}"
        else:
            addresses[file.name] = f"assets/{stem}.{digest([data])}.{suffix}"
        contents[addresses[file.name].partition("?")[0]] = data
    content = compendium.content
    for role, name in (("logo", content.site.logo), ("stylesheet", content.site.stylesheet)):
        if name:
            version = digest([content.attachments[name].read_bytes()])
            addresses[role] = f"{quote(attachment_address(name))}?{version}"
    return addresses, contents
