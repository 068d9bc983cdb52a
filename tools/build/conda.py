"""Programs from conda-forge, for machines that cannot get them the usual way."""

from __future__ import annotations

import shutil
from pathlib import Path

from .host import ToolError, announce, cache_dir, run

_CLIENTS = ("micromamba", "mamba", "conda")
# Written last: an interrupted installation leaves a folder that only looks complete.
_COMPLETE = ".complete"


def client() -> str | None:
    """The first conda client on PATH."""
    return next(filter(shutil.which, _CLIENTS), None)


def installed(name: str) -> Path | None:
    """The prefix of the cached environment `name`, if it is complete."""
    prefix = cache_dir() / name
    return prefix if (prefix / _COMPLETE).exists() else None


def install(name: str, packages: list[str]) -> Path:
    """Installs `packages` as the cached environment `name` and returns its prefix."""
    program = client()
    if program is None:
        raise ToolError(f"none of {', '.join(_CLIENTS)} is on PATH")
    prefix = cache_dir() / name
    announce(f"Installing {', '.join(packages)} from conda-forge into {prefix}")
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    channel = ["--override-channels", "--channel", "conda-forge"]
    run([program, "create", "--yes", "--prefix", prefix, *channel, *packages])
    (prefix / _COMPLETE).touch()
    return prefix
