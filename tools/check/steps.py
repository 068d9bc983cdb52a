"""The checks. Each gets what it needs, so it can be run alone, and raises ToolError to fail."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable

from ..build import bindgen, page, wasm
from ..build.host import ToolError, run
from ..build.toolchain import TARGET, wasm_environment
from . import provision

_NATIVE = ["--workspace", "--exclude=gomoku-bindgen"]
_ON_WASM = ["--profile=tool", f"--target={TARGET}", f"--target-dir={wasm.TARGET_DIR}"]
_WASM_BENCH = 'console.log("%s", (await import("./tools/node/engine.js")).engine.bench().nodes)'
_STRICT = ["--locked", "--all-features", "--", "--deny", "warnings"]


def rustfmt() -> None:
    """Rust formatting"""
    provision.rust_component("rustfmt", "fmt")
    run(["cargo", "fmt", "--all", "--check"])


def biome() -> None:
    """TypeScript, JavaScript, CSS and JSON formatting and lints"""
    page.node_packages()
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
    bindgen.lint()
    run(["cargo", "clippy", *_NATIVE, "--all-targets", *_STRICT])


def clippy_wasm() -> None:
    """Rust lints, wasm32"""
    provision.rust_component("clippy", "clippy")
    for module in wasm.MODULES:
        # The other engines' tests and examples are native programs.
        targets = "--all-targets" if module is wasm.GOMOKU else "--lib"
        command = ["cargo", "clippy", f"--package={module.package}", targets, *_ON_WASM, *_STRICT]
        run(command, env=wasm_environment())


def tsc() -> None:
    """TypeScript and JavaScript types"""
    page.node_packages()
    wasm.ensure_built()
    run(["npx", "tsc"])


def python() -> None:
    """tests of the server and the build"""
    wasm.ensure_built()
    page.node_packages()
    run([sys.executable, "-m", "unittest", "discover", "--start-directory", "tools/tests/python"])


def rust() -> None:
    """Rust tests, native"""
    run(["cargo", "test", "--locked", "--no-fail-fast", *_NATIVE])


def same_nodes() -> None:
    """the bench's node count, natively and in Wasm"""
    wasm.ensure_built()
    # The tests' build holds the program. `cargo run` would compile it again with other features.
    build = ["cargo", "test", "--locked", "--no-run", "--message-format=json-render-diagnostics"]
    messages = map(json.loads, run([*build, *_NATIVE], capture=True).splitlines())
    built = {m["target"]["name"]: m["executable"] for m in messages if m.get("executable")}
    native = json.loads(run([built["gomoku"], "bench", "--json"], capture=True))["nodes"]
    in_wasm = int(run(["node", "--input-type=module", "--eval", _WASM_BENCH], capture=True))
    if native != in_wasm:
        raise ToolError(f"the bench counts {native} nodes natively, but {in_wasm} in Wasm")


def wasm_bindgen() -> None:
    """Rust tests of the Wasm API, in Node"""
    # Cargo splits a runner given in the environment at spaces, which a path may hold.
    runner = f"target.{TARGET}.runner=['''{bindgen.test_runner()}''']"
    gomoku = f"--package={wasm.GOMOKU.package}"
    command = ["cargo", "test", "--locked", "--lib", gomoku, *_ON_WASM, "--config", runner]
    run(command, env=wasm_environment())


def js() -> None:
    """tests of the page's logic, the Wasm API and the pool, in Node"""
    page.node_packages()
    wasm.ensure_built()
    run(["npm", "test"])


def browser() -> None:
    """tests of the page in Chromium, Firefox and WebKit"""
    provision.chromium()
    browsers = {
        "GOMOKU_FIREFOX": provision.firefox(),
        "GOMOKU_WEBKIT_DRIVER": provision.webkit_driver() or "",
    }
    wasm.ensure_built()
    run(["npm", "run", "test:browser"], env={**os.environ, **browsers})


_FIRST = (rustfmt, biome, ruff, mypy, actionlint, clippy, tsc, python, js)
_LAST = (clippy_wasm, rust, same_nodes, wasm_bindgen)
STEPS: dict[str, Callable[[], None]] = {
    step.__name__.replace("_", "-"): step for step in (*_FIRST, browser, *_LAST)
}
# In a whole run, the last steps compile while these wait on pages. By then the Wasm module, which
# both need, is built.
ASIDE = ("browser",)
