"""Runs every test, linter and type checker, installing what they need."""

from __future__ import annotations

import argparse
import os
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from ..build.host import ToolError, announce
from .steps import STEPS


def run_steps(steps: Mapping[str, Callable[[], None]]) -> bool:
    """Runs all of `steps`, prints a summary, and tells whether they all passed."""
    outcomes = []
    for name, step in steps.items():
        announce(name)
        started = time.monotonic()
        try:
            step()
            passed = True
        except (ToolError, OSError) as error:
            print(f"error: {error}", file=sys.stderr)
            passed = False
        outcomes.append((name, passed, time.monotonic() - started))
    print()
    for name, passed, seconds in outcomes:
        print(f"{'ok' if passed else 'FAILED':8}{name:14}{seconds:5.0f} s")
    return all(passed for _, passed, _ in outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.check",
        description=__doc__,
        epilog="steps:\n" + "\n".join(f"  {name:14}{step.__doc__}" for name, step in STEPS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="run only these (default: all)")
    names = parser.parse_args().steps or list(STEPS)
    if unknown := [name for name in names if name not in STEPS]:
        parser.error(f"no step is called {unknown[0]!r}; the steps are {', '.join(STEPS)}")
    if data := os.environ.get("GOMOKU_TEST_DATA"):
        if not Path(data).is_dir():
            parser.error(f"GOMOKU_TEST_DATA ({data}) is not a folder")
        # Cargo runs each package's tests in that package's folder.
        os.environ["GOMOKU_TEST_DATA"] = str(Path(data).resolve())
    sys.exit(0 if run_steps({name: STEPS[name] for name in names}) else 1)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
