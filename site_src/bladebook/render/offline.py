"""What a built site needs in order to be installed and saved. browser/offline/ reads it."""

from collections.abc import Mapping

from bladebook.compendium import Compendium
from bladebook.render.assets import Fingerprint, digest, fingerprints
from bladebook.render.data import as_json

_FOR_PROGRAMS = (".nojekyll", "sitemap.xml", "compendium.json")
_PAPER = "#fbf8f1"


def offline_files(
    others: Mapping[str, Fingerprint], compendium: Compendium, assets: Mapping[str, str]
) -> dict[str, bytes]:
    """`others` are all the rest of the site's files."""
    files = {"manifest.webmanifest": _manifest(compendium, assets["icon.svg"])}
    every = sorted({**others, **fingerprints(files)}.items())
    listed = {address: mark for address, mark in every if address.rpartition("/")[2] not in _FOR_PROGRAMS}
    version = digest([as_json(listed).encode()])
    files["offline/files.json"] = as_json({"version": version, "files": listed}).encode()
    files["offline/version.txt"] = version.encode()
    return files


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
