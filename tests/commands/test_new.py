import json
import os
import shutil
import subprocess
import sys
import urllib.request

import pytest
import yaml

from bladebook.cli import main
from bladebook.commands.new import reachable_source
from support import PROJECT, serving, write_files


def test_a_new_site_tells_its_author_the_line_to_fill_in(tmp_path, capsys):
    assert main(["new", str(tmp_path)]) == 0
    workflow = (tmp_path / ".github/workflows/pages.yml").read_text()
    assert "fill in line 5 of" in capsys.readouterr().out
    assert workflow.splitlines()[4].strip() == 'BLADEBOOK_SOURCE: ""'
    assert "deploy" in yaml.safe_load(workflow)["jobs"]


def test_git_ignores_its_private_folders(tmp_path):
    main(["new", str(tmp_path)])
    write_files(tmp_path, {"content/rules/private/plot.md": "", "content/Private/plot.md": ""})
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    untracked = subprocess.check_output(["git", "status", "-uall", "--short"], cwd=tmp_path, text=True)
    assert "ember-step.md" in untracked
    assert "plot.md" not in untracked


def test_it_never_overwrites_a_file(tmp_path):
    write_files(tmp_path, {"README.md": "mine"})
    assert main(["new", str(tmp_path)]) == 1
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("README.md", "mine")]


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://example.org/o/r.git", **GIT}, "git+https://example.org/o/r.git@abc"),
        ({"url": "https://example.org/r/main.zip"}, "https://example.org/r/main.zip"),
        ({"url": "file:///home/me/r", **GIT}, ""),
        ({"url": "ssh://git@example.org/r", **GIT}, ""),
        ({"url": "https://localhost/r.whl"}, ""),
        ({"url": "https://nas.local/r.whl"}, ""),
        ({"url": "https://192.168.1.2/r.whl"}, ""),
        ({"url": "https://me:secret@example.org/r.whl"}, ""),
        ({"url": "https://example.org/r.whl?token=secret"}, ""),
        ({"url": 'https://example.org/${{ secrets.X }}"'}, ""),
    ],
)
def test_the_workflow_installs_only_from_an_address_that_github_can_reach(origin, source):
    assert reachable_source(json.dumps(origin)) == source


def test_installed_from_a_wheel_every_command_works(tmp_path, monkeypatch):
    source, target = tmp_path / "source", tmp_path / "installed"
    for folder in ("site_src/bladebook", "templates"):
        shutil.copytree(PROJECT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / file, source)
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, source], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", target, *tmp_path.glob("*.whl")], check=True)
    shutil.rmtree(source)
    monkeypatch.setenv("PYTHONPATH", str(target))
    monkeypatch.chdir(tmp_path)

    def python(*arguments):
        return subprocess.check_output([sys.executable, *arguments], text=True)

    assert str(target) in python("-c", "from bladebook.render.templates import BUILT_IN; print(BUILT_IN)")
    python("-m", "bladebook", "new", "site")
    os.chdir("site")
    assert python("-m", "bladebook", "check", "--strict").startswith("Checked 4 maneuvers")
    assert python("-m", "bladebook", "build", "--strict").startswith("Built 4 maneuvers")
    with serving(tmp_path / "site") as url, urllib.request.urlopen(url + "maneuvers/ember-step.html") as page:
        assert b"Ember Step" in page.read()
