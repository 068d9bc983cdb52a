"""Where things live on this machine, and how commands are run on it."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXE = ".exe" if os.name == "nt" else ""


class ToolError(Exception):
    """A tool is missing or has failed. The message is meant for the user."""


def cache_dir() -> Path:
    """The per-user folder for tools that are slow to get, shared by all checkouts."""
    if chosen := os.environ.get("GOMOKU_CACHE"):
        return Path(chosen).resolve()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "gomoku-ai"


def announce(message: str) -> None:
    """Reports progress on stderr, which leaves stdout to results."""
    print(f"==> {message}", file=sys.stderr, flush=True)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until nobody else holds the lock file `path`. A process that dies lets go of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                except PermissionError:
                    time.sleep(0.2)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def run(
    command: Sequence[str | Path],
    *,
    env: Mapping[str, str] | None = None,
    timeout_s: float | None = None,
    capture: bool = False,
) -> str:
    """Runs a command in the repository root. Its output is shown, or with `capture` returned."""
    name, *arguments = map(str, command)
    program = shutil.which(name, path=(env or os.environ).get("PATH"))
    if program is None:
        raise ToolError(f"{name} was not found: install it and put it on PATH")
    shown = " ".join([Path(name).name, *arguments])
    try:
        done = subprocess.run(
            [program, *arguments],
            cwd=ROOT,
            env=env,
            timeout=timeout_s,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE if capture else sys.stderr,
            text=True,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise ToolError(f"`{shown}` did not finish within {timeout_s:g} s") from None
    except OSError as error:
        raise ToolError(f"`{shown}` could not start: {error}") from error
    if done.returncode != 0:
        raise ToolError(f"`{shown}` failed with status {done.returncode}")
    return done.stdout if capture else ""
