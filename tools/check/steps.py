"""The checks. Each gets what it needs, so it can be run alone, and raises ToolError to fail."""

from __future__ import annotations

import sys
from collections.abc import Callable

from ..build import bindgen, wasm
from ..build.host import run
from ..build.toolchain import TARGET, wasm_environment
from . import provision

_ENGINE_ON_WASM = ["-p", "gomoku-ai", "--target", TARGET, "--target-dir", str(wasm.TARGET_DIR)]
_STRICT = ["--locked", "--all-targets", "--all-features", "--", "--deny", "warnings"]


def rustfmt() -> None:
    """Rust formatting"""
    provision.rust_component("rustfmt", "fmt")
    run(["cargo", "fmt", "--all", "--check"])


def biome() -> None:
    """JavaScript, CSS and JSON formatting and lints"""
    provision.node_packages()
    run(["npx", "biome", "ci", "--error-on-warnings"])


def ruff() -> None:
    """Python formatting and lints"""
    run([provision.python_tool("ruff"), "format", "--diff"])
    run([provision.python_tool("ruff"), "check"])


def mypy() -> None:
    """Python types"""
    run([provision.python_tool("mypy")])


def actionlint() -> None:
    """the GitHub workflows"""
    run([provision.actionlint()])


def clippy() -> None:
    """Rust lints, native"""
    provision.rust_component("clippy", "clippy")
    run(["cargo", "clippy", "--workspace", *_STRICT])


def clippy_wasm() -> None:
    """Rust lints, wasm32"""
    provision.rust_component("clippy", "clippy")
    run(["cargo", "clippy", *_ENGINE_ON_WASM, *_STRICT], env=wasm_environment())


def tsc() -> None:
    """JavaScript types"""
    provision.node_packages()
    wasm.ensure_built()
    run(["npx", "tsc"])


def python() -> None:
    """tests of the server and the build"""
    run([sys.executable, "-m", "unittest", "discover", "--start-directory", "tools/tests/python"])


def rust() -> None:
    """Rust tests, native"""
    run(["cargo", "test", "--locked", "--no-fail-fast", "--workspace", "--exclude=gomoku-bindgen"])


def wasm_bindgen() -> None:
    """Rust tests of the Wasm API, in Node"""
    # Cargo splits a runner given in the environment at spaces, which a path may hold.
    runner = f"target.{TARGET}.runner=['''{bindgen.test_runner()}''']"
    command = ["cargo", "test", "--locked", "--lib", *_ENGINE_ON_WASM, "--config", runner]
    run(command, env=wasm_environment())


def js() -> None:
    """tests of the page's logic, the Wasm API and the pool, in Node"""
    provision.node_packages()
    wasm.ensure_built()
    run(["npm", "test"])


def browser() -> None:
    """Playwright tests in Chromium"""
    provision.chromium()
    wasm.ensure_built()
    run(["npm", "run", "test:browser"])


_LINTS = (rustfmt, biome, ruff, mypy, actionlint, clippy, clippy_wasm, tsc)
_TESTS = (python, rust, wasm_bindgen, js, browser)
STEPS: dict[str, Callable[[], None]] = {
    step.__name__.replace("_", "-"): step for step in (*_LINTS, *_TESTS)
}
