"""Runs every test, linter and type checker, installing what they need."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Container, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ..build.host import ROOT, ToolError, announce
from .steps import ASIDE, STEPS


def run_steps(steps: Mapping[str, Callable[[], None]], aside: Container[str] = ()) -> bool:
    """Runs all of `steps`, prints a summary, and tells whether they all passed. The steps that
    follow one in `aside` do not wait for it."""
    outcomes, pending = [], []
    with ThreadPoolExecutor() as threads:
        for name, step in steps.items():
            if name in aside:
                pending.append(threads.submit(_attempt, name, step))
            else:
                outcomes.append(_attempt(name, step))
    outcomes += [future.result() for future in pending]
    print()
    for name, passed, seconds in outcomes:
        print(f"{'ok' if passed else 'FAILED':8}{name:14}{seconds:5.0f} s")
    return all(passed for _, passed, _ in outcomes)


def _attempt(name: str, step: Callable[[], None]) -> tuple[str, bool, float]:
    announce(name)
    started = time.monotonic()
    try:
        step()
        passed = True
    except (ToolError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        passed = False
    return name, passed, time.monotonic() - started


def run_with_output_held(name: str) -> None:
    """Runs a step in another process, and shows its output in one piece at the end."""
    command = [sys.executable, "-m", "tools.check", name]
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    sys.stderr.write(done.stdout.decode(errors="replace"))
    if done.returncode != 0:
        raise ToolError(f"the step {name} failed")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.check",
        description=__doc__,
        epilog="steps:\n" + "\n".join(f"  {name:14}{step.__doc__}" for name, step in STEPS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="run only these (default: all)")
    names = parser.parse_args().steps
    if unknown := [name for name in names if name not in STEPS]:
        parser.error(f"no step is called {unknown[0]!r}; the steps are {', '.join(STEPS)}")
    data = os.environ.get("GOMOKU_TEST_DATA")
    if data is not None and not (data and (ROOT / data).is_dir()):
        parser.error(f"GOMOKU_TEST_DATA ({data}) is not a folder")
    if names:
        passed = run_steps({name: STEPS[name] for name in names})
    else:
        held = {name: partial(run_with_output_held, name) for name in ASIDE}
        passed = run_steps({**STEPS, **held}, ASIDE)
    if data is None:
        print("GOMOKU_TEST_DATA is not set, so any tests that read the public data were skipped.")
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
