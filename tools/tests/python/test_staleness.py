import os
from unittest import mock

from scratch import ScratchTest

from tools.build import wasm

SOURCES = ["Cargo.lock", ".cargo/config.toml", "rust-ai/src/lib.rs", "rust-ai/weights/a.bin"]


class StalenessTest(ScratchTest):
    def setUp(self):
        super().setUp()
        for name in SOURCES:
            self.write(name)
        for name in ["gomoku_ai.js", "gomoku_ai_bg.wasm", "gomoku_ai.d.ts", "networks/a.bin"]:
            self.write(f"staging/{name}")
        self.assertFalse(wasm.is_fresh(wasm.GOMOKU, self.root))
        self.build()

    def build(self):
        sources = wasm.fingerprint(wasm.GOMOKU, self.root)
        wasm.install(wasm.GOMOKU, self.root / "staging", self.root, sources)
        self.assertTrue(wasm.is_fresh(wasm.GOMOKU, self.root))

    def test_any_changed_or_new_source_makes_it_stale(self):
        for name in [*SOURCES, "rust-ai/src/search/tests/new.rs"]:
            with self.subTest(name):
                os.utime(self.write(name, "changed"), (0, 0))
                self.assertFalse(wasm.is_fresh(wasm.GOMOKU, self.root))
                self.build()

    def test_a_missing_source_or_product_makes_it_stale(self):
        products = ["assets/wasm/gomoku_ai_bg.wasm", "assets/wasm/networks/a.bin"]
        for name in ["rust-ai/weights/a.bin", *products]:
            (self.root / name).unlink()
            self.assertFalse(wasm.is_fresh(wasm.GOMOKU, self.root))
            self.build()

    def test_another_release_profile_makes_it_stale(self):
        with mock.patch.dict(os.environ, CARGO_PROFILE_RELEASE_OPT_LEVEL="z"):
            self.assertFalse(wasm.is_fresh(wasm.GOMOKU, self.root))

    def test_other_files_and_file_times_do_not(self):
        for name in ["index.html", "rust-ai/tests/games.rs", "rust-go/src/lib.rs", *SOURCES]:
            self.write(name)
        self.assertTrue(wasm.is_fresh(wasm.GOMOKU, self.root))
