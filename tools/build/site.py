"""Which files make up the site, for the local server and for GitHub Pages alike."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from pathlib import Path

from .host import ToolError

_ENTRIES = ("index.html", "coi-serviceworker.js", "assets")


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


def export(root: Path, destination: Path) -> None:
    """Copies the site into `destination`, which must be new or empty."""
    if destination.exists() and (destination.is_file() or any(destination.iterdir())):
        raise ToolError(f"{destination} exists and is not an empty folder")
    for name in list(_names(root)):
        if source := find(root, name):
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, destination / name)


def _names(root: Path) -> Iterator[str]:
    for entry in _ENTRIES:
        yield entry
        yield from (path.relative_to(root).as_posix() for path in (root / entry).rglob("*"))
