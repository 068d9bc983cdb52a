"""The wasm-bindgen tools, built once per version and user."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from .host import EXE, ROOT, ToolError, announce, cache_dir, run

# The feature changes how the shared dependencies are compiled, so the generator comes along.
_BOTH = ["--example", "bindgen", "--example", "test-runner", "--features", "test-runner"]


def generator() -> Path:
    """The program that writes a module's JavaScript glue."""
    return _tool("bindgen", ["--example", "bindgen"])


def test_runner() -> Path:
    """The program that runs `wasm-bindgen-test` tests."""
    return _tool("test-runner", _BOTH)


def lint() -> None:
    """Builds both programs with Clippy as their compiler. `cargo clippy` would go through all of
    their many dependencies a second time."""
    strict = {"RUSTC_WORKSPACE_WRAPPER": "clippy-driver", "CLIPPY_ARGS": "-Dwarnings"}
    _build(_BOTH, {**os.environ, **strict})


def _tool(name: str, selection: list[str]) -> Path:
    if not _kept(name).exists():
        announce(f"Building wasm-bindgen {_locked_version()} ({name}); this is needed only once")
        _build(selection, os.environ)
    return _kept(name)


def _build(selection: list[str], env: Mapping[str, str]) -> None:
    """Builds the selected examples, and keeps a copy of each."""
    target = _folder() / "target"
    options = ["--package", "gomoku-bindgen", "--profile", "tool", "--target-dir", str(target)]
    run(["cargo", "build", *selection, *options], env=env)
    for name in ("bindgen", "test-runner"):
        if name in selection and not _kept(name).exists():
            partial = _kept(name).with_suffix(f".{os.getpid()}")
            shutil.copy(target / "tool/examples" / f"{name}{EXE}", partial)
            partial.replace(_kept(name))


def _kept(name: str) -> Path:
    source = (ROOT / "tools/bindgen/examples" / f"{name}.rs").read_bytes()
    return _folder() / f"{name}-{hashlib.sha256(source).hexdigest()[:12]}{EXE}"


def _folder() -> Path:
    return cache_dir() / f"wasm-bindgen-{_locked_version()}"


def _locked_version() -> str:
    lock = (ROOT / "Cargo.lock").read_text(encoding="utf-8")
    found = re.search(r'name = "wasm-bindgen"\nversion = "(.+)"', lock)
    if found is None:
        raise ToolError("Cargo.lock does not list wasm-bindgen")
    return found[1]
