import re
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from scratch import ScratchTest

from tools.build import page, site
from tools.build.host import ROOT, ToolError, locked, run

INSTALL = ["npm", "ci", "--include=dev"]
BUNDLE = ["node", "tools/build/bundle.js"]


class PackagesTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("package-lock.json")
        self.commands = []
        patches = mock.patch.multiple(page, ROOT=self.root, run=self.pretend, announce=mock.Mock())
        patches.start()
        self.addCleanup(patches.stop)

    def pretend(self, command):
        self.commands.append(command)
        if command == INSTALL:
            shutil.rmtree(self.root / "node_modules", ignore_errors=True)
            self.write("node_modules/esbuild")

    def test_they_are_installed_once_and_the_page_is_bundled_every_time(self):
        page.bundle()
        page.bundle()
        self.assertEqual(self.commands, [INSTALL, BUNDLE, BUNDLE])

    def test_they_are_installed_again_for_another_lock_file(self):
        for text in ["old", "new", "old"]:
            self.write("package-lock.json", text)
            page.node_packages()
        self.assertEqual(self.commands, [INSTALL] * 3)

    def test_a_failed_installation_is_tried_again(self):
        self.write("node_modules/half")
        with mock.patch.object(page, "run", side_effect=ToolError), self.assertRaises(ToolError):
            page.bundle()
        page.bundle()
        self.assertEqual(self.commands, [INSTALL, BUNDLE])

    def test_two_steps_that_start_together_install_once(self):
        both_started = threading.Barrier(2, timeout=60)

        def lock_together(path):
            both_started.wait()
            return locked(path)

        with mock.patch.object(page, "locked", lock_together), ThreadPoolExecutor() as threads:
            for step in [threads.submit(page.node_packages) for _ in range(2)]:
                step.result()
        self.assertEqual(self.commands, [INSTALL])


class LockTest(ScratchTest):
    def test_a_second_holder_waits_for_the_first(self):
        entered = threading.Event()

        def enter():
            with locked(self.root / "new/lock"):
                entered.set()

        with locked(self.root / "new/lock"):
            threading.Thread(target=enter).start()
            # A slow machine can only make this pass.
            self.assertFalse(entered.wait(0.3))
        self.assertTrue(entered.wait(60))


class RealSiteTest(ScratchTest):
    """Bundles a copy of the page, so that a server of this checkout sees no file change."""

    def setUp(self):
        super().setUp()
        shutil.copytree(
            ROOT / "assets", self.root / "assets", ignore=shutil.ignore_patterns("dist")
        )
        (self.root / "tools/build").mkdir(parents=True)
        for name in ["index.html", "coi-serviceworker.js", "package.json", "tsconfig.json"]:
            shutil.copy(ROOT / name, self.root / name)
        for name in [BUNDLE[1], "tools/build/catalogues.js"]:
            shutil.copy(ROOT / name, self.root / name)
        (self.root / "node_modules").symlink_to(ROOT / "node_modules")
        self.site = self.root / "site"

    def publish(self):
        with (
            mock.patch("tools.build.host.ROOT", self.root),
            mock.patch.object(page, "node_packages"),
        ):
            page.bundle()
        site.export(self.root, self.site)
        files = filter(lambda path: path.is_file(), self.site.rglob("*"))
        return {path.relative_to(self.site).as_posix() for path in files}

    def test_it_holds_all_that_the_page_names_and_no_source(self):
        names = self.publish()
        named = re.findall(r'(?:src|href)="(.+?)"', (self.site / "index.html").read_text("utf-8"))
        workers = ["assets/js/dist/worker.js", "assets/js/dist/library-worker.js"]
        self.assertIn("assets/js/dist/main.js", named)
        self.assertEqual({*named, *workers} - names, set())
        sources = re.compile(r"\.(tsx?|map)$|/tests/|/messages/|(?<!dist/main)\.css$")
        # The declarations are part of the Wasm API.
        declarations = {f"assets/wasm/{game}_ai.d.ts" for game in ("gomoku", "go", "chess")}
        self.assertEqual({*filter(sources.search, names)}, declarations)

    def test_the_documented_modules_import_from_it(self):
        self.publish()
        engine = (self.site / "assets/js/engine").as_uri()
        script = f"""
            const {{ loadEngine }} = await import("{engine}/load.js");
            const {{ Pool }} = await import("{engine}/pool.js");
            const {{ search_best_move }} = await import("{engine}/../../wasm/gomoku_ai.js");
            console.log(loadEngine.name, Pool.name, search_best_move.name);
        """
        printed = run(["node", "--input-type=module", "--eval", script], capture=True)
        self.assertEqual(printed.split(), ["loadEngine", "Pool", "search_best_move"])

    def test_a_broken_source_fails_the_build_and_is_named(self):
        self.write("assets/js/main.ts", 'import "./nonesuch.ts";')
        done = subprocess.run(BUNDLE, cwd=self.root, capture_output=True, check=False)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"nonesuch.ts", done.stderr)
