"""Builds each engine's module in assets/wasm when it is missing or stale."""

from __future__ import annotations

import hashlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import bindgen
from .host import ROOT, announce, run
from .toolchain import TARGET, wasm_environment

TARGET_DIR = ROOT / "target/wasm"

_OUTPUT = "assets/wasm"
_SETTINGS = (
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "tools/bindgen/examples/bindgen.rs",
    "tools/build/wasm.py",
)
_NOT_COMPILED = ("tests", "benches", "examples", "target")


class Module(NamedTuple):
    """A package that is built for the page, with the folders of the sources that it uses."""

    package: str
    folders: tuple[str, ...]

    @property
    def stem(self) -> str:
        return self.package.replace("-", "_")

    @property
    def stamp(self) -> str:
        return f".{self.stem}.fingerprint"


GOMOKU = Module("gomoku-ai", ("rust-ai",))
MODULES = (GOMOKU, Module("go-ai", ("rust-go",)), Module("chess-ai", ("rust-chess",)))


def ensure_built() -> None:
    """Brings assets/wasm up to date. A failed build leaves the previous one in place."""
    for module in MODULES:
        if not is_fresh(module, ROOT):
            _build(module)


def _build(module: Module) -> None:
    generator = bindgen.generator()
    env = wasm_environment()
    announce(f"Building {module.package} for Wasm")
    sources = fingerprint(module, ROOT)
    # Cargo skips LTO for a library that is also an rlib, so ask for the cdylib alone.
    library = ["--package", module.package, "--lib", "--crate-type", "cdylib"]
    target = ["--release", "--target", TARGET, "--target-dir", str(TARGET_DIR)]
    run(["cargo", "rustc", *library, *target], env=env)
    with tempfile.TemporaryDirectory(dir=TARGET_DIR) as staging:
        run([generator, TARGET_DIR / TARGET / f"release/{module.stem}.wasm", staging])
        install(module, Path(staging), ROOT, sources)


def install(module: Module, staging: Path, root: Path, sources: str) -> None:
    """Copies a build into place, with a stamp of its sources' fingerprint and its files."""
    output = root / _OUTPUT
    output.mkdir(parents=True, exist_ok=True)
    (output / module.stamp).unlink(missing_ok=True)
    files = (path for path in staging.rglob("*") if path.is_file())
    # The declarations of the raw exports are no part of the API.
    names = [path.relative_to(staging).as_posix() for path in files if ".wasm.d." not in path.name]
    for name in names:
        (output / name).parent.mkdir(exist_ok=True)
        (output / name).write_bytes((staging / name).read_bytes())
    (output / module.stamp).write_text("\n".join([sources, *names]))


def is_fresh(module: Module, root: Path) -> bool:
    """Whether the module under `root` is complete and was built from today's sources."""
    output = root / _OUTPUT
    if not (output / module.stamp).is_file():
        return False
    sources, *names = (output / module.stamp).read_text().split("\n")
    return all((output / name).is_file() for name in names) and sources == fingerprint(module, root)


def fingerprint(module: Module, root: Path) -> str:
    """A hash of all that shapes the module. It reads contents, as git does not keep file times."""
    digest = hashlib.sha256()
    for path in sorted(_inputs(module, root)):
        digest.update(path.relative_to(root).as_posix().encode())
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    for name, value in sorted(os.environ.items()):
        if name.startswith("CARGO_PROFILE_RELEASE_"):
            digest.update(f"{name}={value}".encode())
    return digest.hexdigest()


def _inputs(module: Module, root: Path) -> Iterator[Path]:
    yield from filter(Path.is_file, (root / name for name in _SETTINGS))
    # Every kind of file counts: a crate may embed its weights.
    for crate in (root / folder for folder in module.folders):
        for path in crate.rglob("*"):
            if path.is_file() and path.relative_to(crate).parts[0] not in _NOT_COMPILED:
                yield path
