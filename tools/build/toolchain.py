"""Finds or installs a Rust toolchain that can compile to Wasm."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from . import conda
from .host import ToolError, announce, run

TARGET = "wasm32-unknown-unknown"

_CONDA_VERSION = "1.96.0"
_CONDA_NAME = f"rust-wasm-{_CONDA_VERSION}"
# rustup hangs where its server cannot be reached. Give up sooner if there is another way.
_RUSTUP_TIMEOUT_S = 600
_RUSTUP_TIMEOUT_WITH_CONDA_S = 40


def wasm_environment() -> dict[str, str]:
    """The environment in which `cargo` can build for `TARGET`."""
    if chosen := os.environ.get("GOMOKU_WASM_TOOLCHAIN"):
        return _checked(Path(chosen).resolve(), "GOMOKU_WASM_TOOLCHAIN")
    if shutil.which("cargo") is None:
        raise ToolError("cargo was not found: install Rust from https://rustup.rs")
    default = _environment(None)
    if _has_target(default):
        return default
    if prefix := conda.installed(_CONDA_NAME):
        return _checked(prefix, "the cached toolchain")
    try:
        announce(f"Adding the {TARGET} target with rustup")
        timeout_s = _RUSTUP_TIMEOUT_WITH_CONDA_S if conda.client() else _RUSTUP_TIMEOUT_S
        run(["rustup", "target", "add", TARGET], timeout_s=timeout_s)
        if not _has_target(default):
            raise ToolError("the rustc on PATH is not rustup's")
    except ToolError as rustup_error:
        announce(str(rustup_error))
        return _from_conda(rustup_error)
    return default


def _from_conda(rustup_error: ToolError) -> dict[str, str]:
    packages = [f"rust={_CONDA_VERSION}", f"rust-std-{TARGET}={_CONDA_VERSION}"]
    try:
        return _checked(conda.install(_CONDA_NAME, packages), "the conda-forge toolchain")
    except ToolError as conda_error:
        raise ToolError(
            f"Rust's {TARGET} target could not be installed.\n"
            f"  rustup: {rustup_error}\n"
            f"  conda-forge: {conda_error}\n"
            f"Run `rustup target add {TARGET}`, or set GOMOKU_WASM_TOOLCHAIN to a toolchain "
            "that has it."
        ) from None


def _environment(prefix: Path | None) -> dict[str, str]:
    # Flags meant for native code would replace those in .cargo/config.toml, simd128 among them.
    dropped = ("RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS")
    env = {name: value for name, value in os.environ.items() if name not in dropped}
    if prefix:
        env["PATH"] = os.pathsep.join([str(prefix / "bin"), env.get("PATH", "")])
    return env


def _checked(prefix: Path, origin: str) -> dict[str, str]:
    env = _environment(prefix)
    if shutil.which("cargo", path=prefix / "bin") is None or not _has_target(env):
        raise ToolError(f"{origin} ({prefix}) has no bin/cargo with the {TARGET} target")
    return env


def _has_target(env: dict[str, str]) -> bool:
    folder = run(["rustc", "--print", "target-libdir", "--target", TARGET], env=env, capture=True)
    return any(Path(folder.strip()).glob("libstd-*.rlib"))
