"""`bladebook new`."""

import json
import os
import re
from importlib import metadata, resources
from pathlib import Path

from bladebook.problems import Refusal

_WORKFLOW = Path(".github/workflows/pages.yml")
_BLANK_SOURCE = 'BLADEBOOK_SOURCE: ""'
# A public host, no password, and nothing that YAML, a shell or a workflow could take for code.
_REACHABLE = re.compile(
    r"(?:git\+)?https://(?:[a-z0-9-]+\.)+(?!(?:local|localhost|internal|lan|home|test)/)[a-z]{2,}/[\w./@%+~=#-]+"
)


def new(folder: Path) -> int:
    files = _starter_files()
    if clashes := [name for name in files if os.path.lexists(folder / name)]:
        fix = "Nothing was written. Give the name of a new folder."
        raise Refusal(str(folder), 0, f"the folder already has {', '.join(map(str, clashes[:4]))}", fix)
    source = reachable_source(metadata.distribution("bladebook").read_text("direct_url.json"))
    files[_WORKFLOW] = files[_WORKFLOW].replace(_BLANK_SOURCE, f'BLADEBOOK_SOURCE: "{source}"')
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with open(folder / name, "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    print(f"Made a site in {folder}. To see it, go into that folder and run `bladebook serve`.")
    if not source:
        line = files[_WORKFLOW].partition(_BLANK_SOURCE)[0].count("\n") + 1
        print(
            f"Before you publish, fill in line {line} of {folder / _WORKFLOW} with Bladebook's address, like:"
        )
        print('  BLADEBOOK_SOURCE: "https://github.com/OWNER/bladebook/archive/refs/heads/main.zip"')
    return 0


def _starter_files() -> dict[Path, str]:
    """A leading `_` stands for a dot, since packaging leaves dotfiles out."""
    starter = Path(str(resources.files("bladebook") / "starter"))
    return {
        Path(re.sub("^_", ".", str(path.relative_to(starter)))): path.read_text(encoding="utf-8")
        for path in sorted(starter.rglob("*"))
        if path.is_file()
    }


def reachable_source(record: str | None) -> str:
    """From pip's record of where it got Bladebook: an address that GitHub could install from, or nothing."""
    origin = json.loads(record or "{}")
    source: str = origin.get("url", "")
    if vcs := origin.get("vcs_info"):
        source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
    if subdirectory := origin.get("subdirectory"):
        source += f"#subdirectory={subdirectory}"
    return source if _REACHABLE.fullmatch(source) else ""
