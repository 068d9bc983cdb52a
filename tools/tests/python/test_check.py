import contextlib
import io
import os
import sys
import threading
import unittest
from unittest import mock

from tools.build.host import ToolError, run
from tools.check.__main__ import main, run_steps, run_with_output_held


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


class PublicDataTest(unittest.TestCase):
    def check(self, **env: str) -> tuple[object, str]:
        """The exit status and the output of a check whose steps all pass."""
        with (
            mock.patch.dict(os.environ, env, clear=True),
            mock.patch("sys.argv", ["check", "rust"]),
            mock.patch("tools.check.__main__.run_steps", return_value=True),
            contextlib.redirect_stdout(io.StringIO()) as shown,
            contextlib.redirect_stderr(shown),
            self.assertRaises(SystemExit) as raised,
        ):
            main()
        return raised.exception.code, shown.getvalue()

    def test_the_summary_says_when_it_is_missing(self) -> None:
        status, shown = self.check()
        self.assertEqual(status, 0)
        self.assertIn("tests that read the public data were skipped", shown)
        self.assertEqual(self.check(GOMOKU_TEST_DATA="tools"), (0, ""))

    def test_a_wrong_folder_is_a_failure(self) -> None:
        for folder in ["nonesuch", "server.py", ""]:
            status, shown = self.check(GOMOKU_TEST_DATA=folder)
            self.assertEqual(status, 2)
            self.assertIn(f"GOMOKU_TEST_DATA ({folder}) is not a folder", shown)
