"""Which files make up the site, for the local server and for GitHub Pages alike."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from .host import ToolError

_WORKER = "coi-serviceworker.js"
_ENTRIES = ("index.html", _WORKER, "assets")
_SCRIPTS = "assets/js/"
_BUNDLED = ("assets/js/dist/main.css", "assets/js/dist/languages/", "assets/js/dist/games/")
_BOOKS = "assets/opening-book/"


def find(root: Path, name: str) -> Path | None:
    """The site's file at the relative URL path `name`. Hidden files and links never are."""
    parts = name.split("/")
    if parts[0] not in _ENTRIES or any(not part or part.startswith(".") for part in parts):
        return None
    path = root.resolve().joinpath(*parts)
    try:
        return path if path.is_file() and path.resolve() == path else None
    except (OSError, ValueError):  # No file can have that name.
        return None


def read(root: Path, name: str) -> bytes | None:
    """The content of the site's file `name`. The service worker's lists all the others."""
    path = find(root, name)
    if path is None or name != _WORKER:
        return path.read_bytes() if path else None
    files = {other: _integrity(path) for other, path in _published(root) if other != _WORKER}
    build = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    stamp = f"const SITE = {json.dumps({'build': build, 'files': files})};"
    return path.read_bytes().replace(b"const SITE = null;", stamp.encode())


def export(root: Path, destination: Path) -> None:
    """Copies the site into `destination`, which must be new or empty."""
    if destination.exists() and (destination.is_file() or any(destination.iterdir())):
        raise ToolError(f"{destination} exists and is not an empty folder")
    for name, _ in list(_published(root)):
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        (destination / name).write_bytes(read(root, name) or b"")


def _published(root: Path) -> Iterator[tuple[str, Path]]:
    """Leaves out what the bundle is made from, and the book's runs that no manifest names."""
    manifest = find(root, _BOOKS + "manifest.json")
    named = manifest.read_text(errors="replace") if manifest else ""
    for name in sorted(_names(root)):
        is_idle_run = name.startswith(_BOOKS + "runs/") and name[len(_BOOKS) :] not in named
        if not is_idle_run and not _is_source(name) and (path := find(root, name)):
            yield name, path


def _is_source(name: str) -> bool:
    """Plain JavaScript is published as it is, since other programs import the engine's modules."""
    is_product = (name.endswith(".js") and "/tests/" not in name) or name.startswith(_BUNDLED)
    return name.startswith(_SCRIPTS) and (not is_product or name.endswith(".map"))


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def _names(root: Path) -> Iterator[str]:
    for entry in _ENTRIES:
        yield entry
        yield from (path.relative_to(root).as_posix() for path in (root / entry).rglob("*"))
