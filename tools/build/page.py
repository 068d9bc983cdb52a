"""Bundles the page, which is quick enough to do every time."""

import hashlib

from .host import ROOT, announce, locked, run


def node_packages() -> None:
    """Makes node_modules match package-lock.json."""
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()[:12]
    stamp = ROOT / "node_modules" / f".installed-{digest}"
    # `npm ci` begins by emptying the folder, so a second one would pull it from under the first.
    with locked(ROOT / ".cache/npm.lock"):
        if not stamp.exists():
            announce("Installing the npm packages")
            run(["npm", "ci", "--include=dev"])
            stamp.touch()


def bundle() -> None:
    """Writes assets/js/dist. The Wasm module must be built first, as the page imports it."""
    node_packages()
    run(["node", "tools/build/bundle.js"])
