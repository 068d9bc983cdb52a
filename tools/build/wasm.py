"""Builds assets/wasm from rust-ai when it is missing or stale."""

from __future__ import annotations

import hashlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import bindgen
from .host import ROOT, announce, run
from .toolchain import TARGET, wasm_environment

TARGET_DIR = ROOT / "target/wasm"

_OUTPUT = "assets/wasm"
_PRODUCTS = ("gomoku_ai.js", "gomoku_ai_bg.wasm", "gomoku_ai.d.ts")
_STAMP = ".fingerprint"
_SETTINGS = (
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "tools/bindgen/examples/bindgen.rs",
    "tools/build/wasm.py",
)
_NOT_COMPILED = ("tests", "benches", "examples", "target")


def ensure_built() -> None:
    """Brings assets/wasm up to date. A failed build leaves the previous one in place."""
    if is_fresh(ROOT):
        return
    generator = bindgen.generator()
    env = wasm_environment()
    announce("Building the engine for Wasm")
    sources = fingerprint(ROOT)
    # Cargo skips LTO for a library that is also an rlib, so ask for the cdylib alone.
    library = ["--package", "gomoku-ai", "--lib", "--crate-type", "cdylib"]
    target = ["--release", "--target", TARGET, "--target-dir", str(TARGET_DIR)]
    run(["cargo", "rustc", *library, *target], env=env)
    with tempfile.TemporaryDirectory(dir=TARGET_DIR) as staging:
        run([generator, TARGET_DIR / TARGET / "release/gomoku_ai.wasm", staging])
        install(Path(staging), ROOT, sources)


def install(staging: Path, root: Path, sources: str) -> None:
    """Copies a build into place, noting the fingerprint of the sources that it came from."""
    output = root / _OUTPUT
    output.mkdir(parents=True, exist_ok=True)
    (output / _STAMP).unlink(missing_ok=True)
    for name in _PRODUCTS:
        (output / name).write_bytes((staging / name).read_bytes())
    (output / _STAMP).write_text(sources)


def is_fresh(root: Path) -> bool:
    """Whether the module under `root` is complete and was built from today's sources."""
    output = root / _OUTPUT
    complete = all((output / name).is_file() for name in (*_PRODUCTS, _STAMP))
    return complete and (output / _STAMP).read_text() == fingerprint(root)


def fingerprint(root: Path) -> str:
    """A hash of all that shapes the module. It reads contents, as git does not keep file times."""
    digest = hashlib.sha256()
    for path in sorted(_inputs(root)):
        digest.update(path.relative_to(root).as_posix().encode())
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    for name, value in sorted(os.environ.items()):
        if name.startswith("CARGO_PROFILE_RELEASE_"):
            digest.update(f"{name}={value}".encode())
    return digest.hexdigest()


def _inputs(root: Path) -> Iterator[Path]:
    yield from filter(Path.is_file, (root / name for name in _SETTINGS))
    # Every kind of file counts: the crate embeds its weights.
    crate = root / "rust-ai"
    for path in crate.rglob("*"):
        if path.is_file() and path.relative_to(crate).parts[0] not in _NOT_COMPILED:
            yield path
