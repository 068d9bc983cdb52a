from __future__ import annotations

import os
import shutil
import subprocess
import unittest

from scratch import ScratchTest

from tools.build.host import ROOT


@unittest.skipUnless(shutil.which("git"), "needs Git")
class LineEndingsTest(ScratchTest):
    """What .gitattributes does for someone whose Git converts line endings, as on Windows."""

    def git(self, *arguments: str) -> None:
        settings = ["core.autocrlf=true", "user.name=Test", "user.email=test@example.invalid"]
        options = [word for setting in settings for word in ("-c", setting)]
        # Neither the user's own settings nor a hook's GIT_DIR may reach the scratch repository.
        env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        env.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
        command = ["git", *options, *arguments]
        subprocess.run(command, cwd=self.root, env=env, check=True, capture_output=True)

    def cloned(self, files: dict[str, bytes]) -> dict[str, bytes]:
        """Commits `files`, and returns what a clone holds under their names."""
        shutil.copy(ROOT / ".gitattributes", self.root)
        for name, content in files.items():
            self.write(name).write_bytes(content)
        self.git("init")
        self.git("add", ".")
        self.git("commit", "--message", "Add files")
        self.git("clone", ".", "clone")
        return {name: (self.root / "clone" / name).read_bytes() for name in files}

    def test_text_is_checked_out_with_lf(self) -> None:
        files = {"book.sh": b"a\n", ".ci/run": b"a\n", "main.js": b"a\r\n"}
        self.assertEqual(self.cloned(files), dict.fromkeys(files, b"a\n"))

    def test_seeds_and_binary_files_keep_their_bytes(self) -> None:
        files = {
            "tools/fuzz/seeds/unix.sgf": b"a\n",
            "tools/fuzz/seeds/windows.txt": b"a\r\n",
            "tools/fuzz/seeds/new/mixed.csv": b"a\r\nb\n",
            "rust-ai/weights/renju.bin": b"a\r\nb\n",
            "docs/picture.png": b"a\r\nb\n",
        }
        self.assertEqual(self.cloned(files), files)
