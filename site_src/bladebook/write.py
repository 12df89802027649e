"""Stage 4: brings the output folder up to date, touching only the files that Bladebook owns."""

import json
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from bladebook.problems import Refusal
from bladebook.progress import with_progress

MANIFEST = ".bladebook-manifest.json"
_BYSTANDERS = ("CNAME", "Thumbs.db")
_ELSEWHERE = "Choose a new or empty folder with `--out`."


def check_output(out: Path, content: Path) -> set[str]:
    """Refuses a folder that is not Bladebook's to write in. Gives the files that it owns there."""
    folder, source = out.resolve(), content.resolve()
    if folder.is_relative_to(source) or source.is_relative_to(folder) or Path.cwd().is_relative_to(folder):
        message = "the output folder overlaps the content, or holds the working folder"
        raise Refusal(str(out), 0, message, _ELSEWHERE)
    if not out.exists():
        return set()
    if not out.is_dir():
        raise Refusal(str(out), 0, "the output folder is a file", _ELSEWHERE)
    if (out / MANIFEST).exists():
        return _read_manifest(out / MANIFEST)
    if foreign := sorted(name for name in os.listdir(out) if name[0] != "." and name not in _BYSTANDERS):
        message = f'the output folder holds files that Bladebook did not write, such as "{foreign[0]}"'
        raise Refusal(str(out), 0, message, _ELSEWHERE)
    return set()


def write_site(files: Mapping[str, bytes], out: Path, owned: set[str]) -> None:
    folders = {address.rpartition("/")[0] for address in (*files, *owned)}
    _refuse_links(out, folders)
    present = {
        f"{_native(folder)}/{entry.name}".lstrip("/"): entry.is_symlink()
        for folder in folders
        if os.path.isdir(_path(out, folder))
        for entry in list(os.scandir(_path(out, folder)))
    }
    for address in files:
        is_link = present.get(_native(address))
        if is_link or (is_link is not None and address not in owned and address[0] != "."):
            message = "the site needs this name, but Bladebook did not write the file"
            raise Refusal(_path(out, address), 0, message, "Move the file away.")
    try:
        out.mkdir(parents=True, exist_ok=True)
        # First, so that the next build owns whatever an interrupted one leaves.
        _write_manifest(out, owned | files.keys())
        _remove(out, owned - files.keys())
        for folder in {address.rpartition("/")[0] for address in files}:
            os.makedirs(_path(out, folder), exist_ok=True)
        for address, data in with_progress(iter(files.items()), len(files), "Writing"):
            _write_if_changed(_path(out, address), data, exists=address in owned)
        if owned - files.keys():
            _write_manifest(out, files.keys())
    except OSError as error:
        fix = "Free some space or close what holds the file, then build again."
        message = f"the site could not be written ({error.strerror})"
        raise Refusal(str(error.filename or out), 0, message, fix) from error


def _native(address: str) -> str:
    """The name that is UTF-8 on disk, whatever the locale."""
    return address if address.isascii() else os.fsdecode(address.encode())


def _path(out: Path, address: str) -> str:
    return f"{out}/{_native(address)}"


def _refuse_links(out: Path, folders: Collection[str]) -> None:
    for folder in folders:
        if Path(_path(out, folder)).resolve() != Path(_path(out.resolve(), folder)):
            raise Refusal(_path(out, folder), 0, "this part of the output is a link", "Remove the link.")


def _write_if_changed(path: str, data: bytes, exists: bool) -> None:
    if exists:
        with suppress(FileNotFoundError), open(path, "rb") as file:
            if file.read() == data:
                return
    with open(path, "wb") as file:
        file.write(data)


def _remove(out: Path, addresses: set[str]) -> None:
    for address in addresses:
        Path(_path(out, address)).unlink(missing_ok=True)
    folders = {str(folder) for address in addresses for folder in PurePosixPath(address).parents[:-1]}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):  # it still holds something
            os.rmdir(_path(out, folder))


def _read_manifest(path: Path) -> set[str]:
    try:
        owned = set(json.loads(path.read_bytes())["files"])
        if not any(name.anchor or ".." in name.parts for name in map(PureWindowsPath, owned)):
            return owned
    except (ValueError, KeyError, TypeError):
        pass
    fix = "Empty the output folder yourself, then build again."
    raise Refusal(str(path), 0, "the list of Bladebook's own files is damaged", fix)


def _write_manifest(out: Path, addresses: Collection[str]) -> None:
    draft = out / f"{MANIFEST}.new"
    draft.write_bytes(json.dumps({"files": sorted(addresses)}, separators=(",\n", ":")).encode())
    draft.replace(out / MANIFEST)
