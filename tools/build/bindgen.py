"""The wasm-bindgen tools, built once per version and user."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from pathlib import Path

from .host import EXE, ROOT, ToolError, announce, cache_dir, run


def generator() -> Path:
    """The program that writes a module's JavaScript glue."""
    return _tool("bindgen", [])


def test_runner() -> Path:
    """The program that runs `wasm-bindgen-test` tests."""
    return _tool("test-runner", ["--features", "test-runner"])


def _tool(name: str, features: list[str]) -> Path:
    version = _locked_version()
    source = (ROOT / "tools/bindgen/examples" / f"{name}.rs").read_bytes()
    folder = cache_dir() / f"wasm-bindgen-{version}"
    tool = folder / f"{name}-{hashlib.sha256(source).hexdigest()[:12]}{EXE}"
    if not tool.exists():
        announce(f"Building wasm-bindgen {version} ({name}); this is needed only once")
        example = ["--package", "gomoku-bindgen", "--example", name, *features]
        run(["cargo", "build", *example, "--profile", "tool", "--target-dir", folder / "target"])
        partial = tool.with_suffix(f".{os.getpid()}")
        shutil.copy(folder / "target/tool/examples" / f"{name}{EXE}", partial)
        partial.replace(tool)
    return tool


def _locked_version() -> str:
    lock = (ROOT / "Cargo.lock").read_text(encoding="utf-8")
    found = re.search(r'name = "wasm-bindgen"\nversion = "(.+)"', lock)
    if found is None:
        raise ToolError("Cargo.lock does not list wasm-bindgen")
    return found[1]
