import contextlib
import io
import sys
import unittest

from tools.build.host import run
from tools.check.__main__ import run_steps


class CheckTest(unittest.TestCase):
    def outcome(self, **statuses):
        steps = {
            name: lambda status=status: run([sys.executable, "-c", f"exit({status})"], capture=True)
            for name, status in statuses.items()
        }
        with (
            contextlib.redirect_stdout(io.StringIO()) as summary,
            contextlib.redirect_stderr(io.StringIO()),
        ):
            passed = run_steps(steps)
        return passed, [line.split()[:2] for line in summary.getvalue().strip().splitlines()]

    def test_passes_when_every_step_does(self):
        self.assertEqual(self.outcome(a=0, b=0), (True, [["ok", "a"], ["ok", "b"]]))

    def test_a_failed_step_fails_the_check_and_the_rest_still_run(self):
        self.assertEqual(self.outcome(a=3, b=0), (False, [["FAILED", "a"], ["ok", "b"]]))
