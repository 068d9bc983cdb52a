import contextlib
import io
import sys
import threading
import unittest

from tools.build.host import ToolError, run
from tools.check.__main__ import run_steps, run_with_output_held


class CheckTest(unittest.TestCase):
    def outcome(self, **statuses):
        steps = {
            name: lambda status=status: run([sys.executable, "-c", f"exit({status})"], capture=True)
            for name, status in statuses.items()
        }
        return self.summary(steps)

    def summary(self, steps, aside=()):
        with (
            contextlib.redirect_stdout(io.StringIO()) as summary,
            contextlib.redirect_stderr(io.StringIO()),
        ):
            passed = run_steps(steps, aside)
        return passed, [line.split()[:2] for line in summary.getvalue().strip().splitlines()]

    def test_passes_when_every_step_does(self):
        self.assertEqual(self.outcome(a=0, b=0), (True, [["ok", "a"], ["ok", "b"]]))

    def test_a_failed_step_fails_the_check_and_the_rest_still_run(self):
        self.assertEqual(self.outcome(a=3, b=0), (False, [["FAILED", "a"], ["ok", "b"]]))

    def test_a_step_aside_runs_beside_the_next_and_its_failure_counts(self):
        both_started = threading.Barrier(2, timeout=60)

        def failing():
            both_started.wait()
            raise ToolError("no")

        self.assertEqual(
            self.summary({"a": failing, "b": both_started.wait}, aside=["a"]),
            (False, [["ok", "b"], ["FAILED", "a"]]),
        )

    def test_a_step_whose_output_is_held_shows_it_and_fails(self):
        with contextlib.redirect_stderr(io.StringIO()) as shown, self.assertRaises(ToolError):
            run_with_output_held("nonesuch")
        self.assertIn("no step is called 'nonesuch'", shown.getvalue())
