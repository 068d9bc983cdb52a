"""Builds each Wasm module that is missing or stale, and bundles the page."""

import argparse
import sys
from pathlib import Path

from . import page, site, wasm
from .host import ROOT, ToolError


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.build", description=__doc__)
    parser.add_argument("--site", type=Path, metavar="FOLDER", help="also copy the site to FOLDER")
    arguments = parser.parse_args()
    try:
        wasm.ensure_built()
        page.bundle()
        if arguments.site:
            site.export(ROOT, arguments.site)
    except (ToolError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
