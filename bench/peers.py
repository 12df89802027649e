"""Installs the other generators, and gives each one's commands for a corpus."""

import compileall
import json
import shutil
import subprocess
import sys
from pathlib import Path

WORK = Path(".bench").resolve()
_BIN = WORK / "peers/bin"

Commands = list[list[str | Path]]


def install() -> dict[str, str]:
    """Gives each one's version."""
    # pip compiles what it installs, as it did the peers, but not an editable install.
    compileall.compile_dir("site_src/bladebook", quiet=1)
    if not (_BIN / "zensical").exists():
        subprocess.run([sys.executable, "-m", "venv", _BIN.parent], check=True)
        packages = ["pagefind[bin]", "mkdocs-material", "zensical"]
        subprocess.run([_BIN / "python", "-m", "pip", "install", "--quiet", *packages], check=True)
    if not _hugo():
        conda = ["micromamba", "create", "-q", "-y", "-p", str(WORK / "hugo"), "-c", "conda-forge", "hugo"]
        subprocess.run(
            conda if shutil.which("micromamba") else ["apt-get", "install", "-y", "hugo"], check=True
        )
    listed = json.loads(subprocess.check_output([_BIN / "python", "-m", "pip", "list", "--format=json"]))
    wanted = ("pagefind", "mkdocs-material", "zensical")
    versions = {package["name"]: package["version"] for package in listed if package["name"] in wanted}
    return {
        "hugo": subprocess.check_output([_hugo(), "version"], text=True).split()[1].split("-")[0],
        **versions,
    }


def _hugo() -> str:
    return shutil.which("hugo", path=WORK / "hugo/bin") or shutil.which("hugo") or ""


def bladebook(content: Path, out: Path) -> Commands:
    options: list[str | Path] = ["--content", content, "--out", out, "--base-url", "https://example.org/site"]
    return [[sys.executable, "-m", "bladebook", "--strict", *options]]


def prepare(site: Path) -> dict[str, Commands]:
    """For a corpus in `site/content`. Each generator runs in `site`, and writes to `site/out/<its name>`."""
    shutil.copytree(Path(__file__).parent / "hugo", site, dirs_exist_ok=True)
    # Hugo takes an index.md for a single page that owns its folder, so it gets a copy without one.
    shutil.copytree(site / "content", site / "hugo-content", ignore=shutil.ignore_patterns("index.md"))
    # The default navigation lists every page on every page, which would be unfair to these two.
    disciplines = sorted(
        path.relative_to(site / "content").as_posix() for path in site.glob("content/disciplines/*")
    )
    for name in ("material", "zensical"):
        config = {
            "site_name": "Benchmark",
            "docs_dir": "content",
            "site_dir": f"out/{name}",
            "theme": {"name": "material"},
            "nav": ["index.md", *disciplines[:12]],
        }
        (site / f"{name}.yml").write_text(json.dumps(config), encoding="utf-8")
    find_binary = "from pagefind_bin import get_executable; print(get_executable())"
    pagefind = subprocess.check_output([_BIN / "python", "-c", find_binary], text=True).strip()
    return {
        "bladebook": bladebook(site / "content", site / "out/bladebook"),
        "hugo": [
            [_hugo(), "--quiet", "--contentDir", "hugo-content", "--destination", "out/hugo"],
            [pagefind, "--silent", "--site", "out/hugo"],
        ],
        "material": [[_BIN / "mkdocs", "build", "--quiet", "--config-file", "material.yml"]],
        "zensical": [[_BIN / "zensical", "build", "--clean", "--config-file", "zensical.yml"]],
    }
