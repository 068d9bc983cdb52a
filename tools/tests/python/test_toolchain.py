"""Every way to get the wasm32 target, with shell scripts in place of the real programs."""

import os
import shutil
import unittest
from unittest import mock

from scratch import ScratchTest

from tools.build import toolchain
from tools.build.host import ToolError


@unittest.skipIf(os.name == "nt", "needs a POSIX shell")
class ToolchainTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.toolchain("system", has_target=False)
        self.toolchain("ready", has_target=True)
        path = str(self.root / "system/bin")
        env = {"PATH": path, "GOMOKU_CACHE": str(self.root / "cache"), "RUSTFLAGS": "-g"}
        patch = mock.patch.dict(os.environ, env, clear=True)
        patch.start()
        self.addCleanup(patch.stop)
        self.addCleanup(mock.patch.stopall)
        mock.patch("tools.build.toolchain.announce").start()
        mock.patch("tools.build.conda.announce").start()

    def script(self, name, body):
        self.write(name, f"#!/bin/sh\nPATH={os.defpath}\n{body}\n").chmod(0o755)

    def toolchain(self, name, has_target):
        self.script(f"{name}/bin/cargo", "")
        self.script(f"{name}/bin/rustc", 'echo "$(dirname "$0")/../lib"')
        if has_target:
            self.write(f"{name}/lib/libstd-1.rlib")

    def conda(self, status=0):
        self.script("system/bin/mamba", f'cp -R "{self.root}/ready" "$4"; exit {status}')

    def assert_uses(self, folder):
        cargo = shutil.which("cargo", path=toolchain.wasm_environment()["PATH"])
        self.assertTrue(cargo.startswith(str(self.root / folder)), cargo)

    def test_an_installed_target_needs_no_other_program(self):
        self.toolchain("system", has_target=True)
        self.assert_uses("system")
        self.assertNotIn("RUSTFLAGS", toolchain.wasm_environment())

    def test_rustup_comes_first(self):
        self.script("system/bin/rustup", f'cp -R "{self.root}/ready/lib" "{self.root}/system"')
        self.conda()
        self.assert_uses("system")

    def test_conda_follows_a_failed_rustup_and_is_needed_once(self):
        self.script("system/bin/rustup", "exit 1")
        self.conda()
        self.assert_uses("cache")
        self.conda(status=1)
        self.assert_uses("cache")

    def test_conda_follows_a_hanging_rustup(self):
        self.script("system/bin/rustup", "exec sleep 600")
        self.conda()
        with mock.patch("tools.build.toolchain._RUSTUP_TIMEOUT_WITH_CONDA_S", 0.05):
            self.assert_uses("cache")

    def test_a_broken_off_installation_is_not_trusted(self):
        self.conda(status=1)
        for _ in range(2):
            with self.assertRaisesRegex(ToolError, "conda-forge: .* failed with status 1"):
                toolchain.wasm_environment()

    def test_with_no_way_left_the_error_names_each(self):
        with self.assertRaisesRegex(ToolError, "(?s)rustup was not found.*micromamba.*GOMOKU_WASM"):
            toolchain.wasm_environment()

    def test_a_named_toolchain_is_used_or_refused(self):
        os.environ["GOMOKU_WASM_TOOLCHAIN"] = str(self.root / "ready")
        self.assert_uses("ready")
        os.environ["GOMOKU_WASM_TOOLCHAIN"] = str(self.root / "system")
        with self.assertRaisesRegex(ToolError, "GOMOKU_WASM_TOOLCHAIN .* has no"):
            toolchain.wasm_environment()
