from __future__ import annotations

import contextlib
import io
import os
import unittest
from unittest import mock

from scratch import ScratchTest

from tools.build.host import ToolError
from tools.check import provision


@unittest.skipIf(os.name == "nt", "needs POSIX programs")
class WebKitTest(ScratchTest):
    """The scratch folder is the whole PATH."""

    def install(self, *programs: str) -> None:
        for name in programs:
            self.write(name).chmod(0o755)

    def provide(self, *, has_apt: bool = False, **env: str) -> str | None:
        programs = {"webkit2gtk-driver": "WebKitWebDriver", "xvfb": "Xvfb"}

        def apt_install(*packages: str) -> None:
            self.install(*(programs[package] for package in packages))

        with (
            mock.patch.dict(os.environ, {"PATH": str(self.root), **env}, clear=True),
            mock.patch.object(provision, "_can_use_apt", return_value=has_apt),
            mock.patch.object(provision, "_apt_install", apt_install),
            contextlib.redirect_stderr(io.StringIO()) as self.said,
        ):
            return provision.webkit_driver()

    def test_a_bare_machine_with_apt_gets_it(self) -> None:
        self.assertEqual(self.provide(has_apt=True), str(self.root / "WebKitWebDriver"))

    def test_the_chosen_driver_comes_before_the_one_on_path(self) -> None:
        self.install("WebKitWebDriver", "Xvfb")
        self.assertEqual(self.provide(GOMOKU_WEBKIT_DRIVER="/chosen"), "/chosen")

    def test_its_absence_is_announced_as_a_skip(self) -> None:
        self.assertIsNone(self.provide())
        self.assertIn("Skipping the WebKit test", self.said.getvalue())

    def test_in_ci_the_absence_of_either_program_fails(self) -> None:
        for present in ["WebKitWebDriver", "Xvfb"]:
            self.install(present)
            with self.assertRaisesRegex(ToolError, "apt-get install webkit2gtk-driver xvfb"):
                self.provide(CI="true")
            (self.root / present).unlink()
