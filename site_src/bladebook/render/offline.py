"""What a built site needs in order to be installed and saved. browser/offline/ reads it."""

from collections.abc import Mapping

from bladebook.compendium import Compendium
from bladebook.render.assets import digest
from bladebook.render.data import as_json

_FOR_PROGRAMS = (".nojekyll", "sitemap.xml", "compendium.json")
_PAPER = "#fbf8f1"


def add_offline_files(files: dict[str, bytes], compendium: Compendium, assets: Mapping[str, str]) -> None:
    """Call it last, since it lists all the other files."""
    # A worker's scope is its folder, and browsers look for its updates at one address.
    worker = files.pop(assets["worker.js"])
    files["manifest.webmanifest"] = _manifest(compendium, assets["icon.svg"])
    listed = {
        address: (digest([files[address]]), len(files[address]))
        for address in sorted(files)
        if address.rpartition("/")[2] not in _FOR_PROGRAMS
    }
    version = digest([as_json(listed).encode()])
    files["offline/files.json"] = as_json({"version": version, "files": listed}).encode()
    files["offline/version.txt"] = version.encode()
    files["worker.js"] = worker


def _manifest(compendium: Compendium, icon: str) -> bytes:
    """It has no `id`: one would be read from the host's root, and so be the same for each site there."""
    site = compendium.content.site
    manifest = {
        "name": site.title,
        "description": site.description,
        "lang": site.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "icons": [{"src": icon, "sizes": "any", "type": "image/svg+xml"}],
    }
    return as_json(manifest).encode()
