import contextlib
import errno
import http.client
import json
import os
import socket
import threading
import unittest
from unittest import mock

from scratch import ScratchTest

import server
from tools.build import site
from tools.build.host import ToolError

SITE = ["index.html", "coi-serviceworker.js", "assets/js/main.js", "assets/wasm/engine.wasm"]
PRIVATE = [".git/config", "server.py", "rust-ai/src/lib.rs", "assets/wasm/.gomoku_ai.fingerprint"]


class ProjectTest(ScratchTest):
    def setUp(self):
        super().setUp()
        for name in SITE + PRIVATE:
            self.write(name)
        (self.root / "assets/link").symlink_to(self.root / ".git")


class ServerTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.start(0)

    def start(self, port: int) -> None:
        self.server = server.SiteServer(self.root, port)
        threading.Thread(target=self.server.serve_forever, args=[0.01]).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)

    def request(self, path, method="GET"):
        connection = http.client.HTTPConnection(*self.server.server_address, timeout=30)
        with contextlib.closing(connection):
            connection.request(method, path)
            response = connection.getresponse()
            return response, response.read().decode()

    def run_main(self, *arguments):
        with (
            mock.patch("sys.argv", ["server.py", *arguments]),
            mock.patch("sys.stderr") as stderr,
            self.assertRaises(SystemExit) as raised,
        ):
            server.main()
        return f"{raised.exception.code} {stderr.mock_calls}"

    def test_listens_on_loopback_only(self):
        self.assertEqual(self.server.server_address[0], "127.0.0.1")

    def test_serves_the_site_isolated(self):
        for name in SITE:
            response, body = self.request(f"/{name}")
            self.assertEqual((response.status, body), (200, name))
            self.assertEqual(response.headers["Cross-Origin-Opener-Policy"], "same-origin")
            self.assertEqual(response.headers["Cross-Origin-Embedder-Policy"], "require-corp")

    def test_root_is_the_page_whatever_the_query(self):
        self.assertEqual(self.request("/?lang=zh")[1], "index.html")

    def test_decodes_names(self):
        self.write("assets/棋 谱.json", "{}")
        self.assertEqual(self.request("/assets/%E6%A3%8B%20%E8%B0%B1.json")[1], "{}")

    def test_sends_the_types_that_browsers_insist_on(self):
        response, body = self.request("/assets/wasm/engine.wasm", "HEAD")
        self.assertEqual((response.headers["Content-Type"], body), ("application/wasm", ""))
        response, _ = self.request("/assets/js/main.js")
        self.assertEqual(response.headers.get_content_type(), "text/javascript")

    def test_serves_nothing_else(self):
        indirect = ["assets/../server.py", "assets/%2e%2e/.git/config", "assets/link/config"]
        odd = ["assets", "assets/", "assets/%00", "assets/" + "x" * 5000, "index.html/x"]
        for name in PRIVATE + indirect + odd:
            with self.subTest(name[:40]):
                self.assertEqual(self.request(f"/{name}")[0].status, 404)

    def test_a_silent_client_holds_up_nobody(self):
        with socket.create_connection(self.server.server_address):
            self.assertEqual(self.request("/")[0].status, 200)

    def test_the_default_port_never_changes_and_no_other_is_tried(self) -> None:
        taken = OSError(errno.EADDRINUSE, "Address already in use")
        with mock.patch("server.SiteServer", side_effect=taken) as listen:
            self.assertIn("port 15515 is taken", self.run_main())
        listen.assert_called_once_with(server.ROOT, 15515)

    def test_a_taken_port_is_explained_before_any_build(self) -> None:
        port = self.server.port
        with mock.patch("tools.build.wasm.ensure_built", side_effect=ToolError("it built")):
            message = self.run_main("--port", str(port))
        self.assertIn(f"port {port} is taken", message)
        self.assertIn(f"Saved games belong to the address http://127.0.0.1:{port}/", message)

    def test_a_forbidden_port_is_explained(self) -> None:
        with mock.patch("server.SiteServer", side_effect=OSError(errno.EACCES, "Not allowed")):
            self.assertIn("cannot listen on port 80: Not allowed", self.run_main("--port", "80"))

    @unittest.skipIf(os.name == "nt", "Windows holds an exclusive port until its connections end")
    def test_restarts_at_once_while_a_connection_lingers(self) -> None:
        port = self.server.port
        browser = http.client.HTTPConnection(*self.server.server_address, timeout=30)
        self.addCleanup(browser.close)
        browser.request("GET", "/")
        browser.getresponse().read()
        self.server.shutdown()
        self.server.server_close()
        self.start(port)
        self.assertEqual((self.server.port, self.request("/")[1]), (port, "index.html"))

    def test_asks_for_an_exclusive_port_where_sockets_are_as_on_windows(self) -> None:
        exclusive = -5
        with (
            mock.patch("socket.SO_EXCLUSIVEADDRUSE", exclusive, create=True),
            mock.patch("socket.socket") as create,
        ):
            server.SiteServer(self.root, 1234)
        calls = [call for call in create().method_calls if call[0] in ("setsockopt", "bind")]
        option = mock.call.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        self.assertEqual(calls, [option, mock.call.bind(("127.0.0.1", 1234))])

    def test_looks_up_no_name_to_start_or_to_answer(self) -> None:
        lookup = mock.Mock(side_effect=OSError)
        names = ["getfqdn", "gethostbyaddr", "gethostbyname", "getnameinfo"]
        with mock.patch.multiple(socket, **dict.fromkeys(names, lookup)):
            self.start(0)
            statuses = [self.request(path)[0].status for path in ["/", "/missing"]]
        self.assertEqual((statuses, lookup.mock_calls), ([200, 404], []))

    def test_a_bad_port_is_explained(self):
        for port in ["65536", "-1", "web"]:
            self.assertIn("not a number from 0 to 65535", self.run_main(f"--port={port}"))

    def test_a_failed_build_is_explained(self):
        with mock.patch("tools.build.wasm.ensure_built", side_effect=ToolError("no cargo")):
            self.assertIn("error: no cargo", self.run_main("--port", "0"))

    def test_a_failed_bundle_is_explained(self):
        with (
            mock.patch("tools.build.wasm.ensure_built"),
            mock.patch("tools.build.page.bundle", side_effect=ToolError("no npm")),
        ):
            self.assertIn("error: no npm", self.run_main("--port", "0"))


class ExportTest(ProjectTest):
    def test_copies_exactly_what_the_server_serves(self):
        copy = self.root / "out"
        site.export(self.root, copy)
        names = [path.relative_to(copy).as_posix() for path in copy.rglob("*") if path.is_file()]
        self.assertCountEqual(names, SITE)

    def test_any_changed_file_makes_a_new_service_worker(self):
        self.write("coi-serviceworker.js", "const SITE = null;")

        def stamp():
            text = site.read(self.root, "coi-serviceworker.js").decode()
            return json.loads(text.removeprefix("const SITE = ").removesuffix(";"))

        before = stamp()
        self.assertEqual(stamp(), before)
        self.assertCountEqual([*before["files"], "coi-serviceworker.js"], SITE)
        self.write("assets/wasm/engine.wasm", "")
        self.assertNotEqual(stamp()["build"], before["build"])
        empty = "sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="
        self.assertEqual(stamp()["files"], {**before["files"], "assets/wasm/engine.wasm": empty})

    def test_leaves_out_books_that_are_not_active(self):
        self.write("assets/opening-book/manifest.json", '{"active": "runs/new.json"}')
        self.write("assets/opening-book/runs/new.json")
        self.write("assets/opening-book/runs/old.json")
        site.export(self.root, self.root / "out")
        runs = (self.root / "out/assets/opening-book/runs").iterdir()
        self.assertEqual([path.name for path in runs], ["new.json"])

    def test_publishes_the_bundle_and_not_what_it_is_made_from(self):
        products = ["dist/main.js", "dist/main.css", "dist/worker.js", "engine/pool.js"]
        sources = ["main.ts", "ui/menu.tsx", "ui/theme.css", "ui/messages/en.json", "css.d.ts"]
        maps = ["dist/main.js.map", "dist/main.css.map"]
        tests = ["game/tests/tree.test.ts", "features/play/tests/support.js"]
        for name in products + sources + maps + tests:
            self.write(f"assets/js/{name}")
        site.export(self.root, self.root / "out")
        scripts = self.root / "out/assets/js"
        names = [path.relative_to(scripts).as_posix() for path in scripts.rglob("*.*")]
        self.assertCountEqual(names, [*products, "main.js"])

    def test_refuses_a_folder_in_use(self):
        with self.assertRaisesRegex(ToolError, "not an empty folder"):
            site.export(self.root, self.root / "rust-ai")
