#!/usr/bin/env python3
"""Builds the engine and the page, then serves the game on this machine."""

from __future__ import annotations

import argparse
import contextlib
import errno
import mimetypes
import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

from tools.build import page, site, wasm
from tools.build.host import ROOT, ToolError

HOST = "127.0.0.1"
# A browser keeps saved games by address, so changing this port would hide every player's library.
# It lies below the ranges from which systems hand out temporary ports.
DEFAULT_PORT = 15515

# Browsers insist on these types, and the system's table can have them wrong or not at all.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingTCPServer):
    """Serves the site's files under `root`, cross-origin isolated. Port 0 takes a free one.

    It is not an `HTTPServer`, which looks up the host's name as it binds. On macOS that can stall.
    """

    daemon_threads = True
    # The workers all ask for their modules at once.
    request_queue_size = 128

    def __init__(self, root: Path, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.root = root
        self.port: int = self.server_address[1]

    def server_bind(self) -> None:
        # On Unix, SO_REUSEADDR lets a restart take the port while old connections linger. On
        # Windows it would let two servers share the port, which Windows' own option forbids.
        option = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
        self.socket.setsockopt(socket.SOL_SOCKET, option, 1)
        super().server_bind()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A closed tab or an ended worker drops its connections.
        if not isinstance(sys.exc_info()[1], ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Stays quiet, so that the address remains in view."""

    def _send_head(self) -> bytes:
        """Sends the status and headers, and returns the body that is still to be sent."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        body = site.read(self.server.root, name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        content_type = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _address(port: int) -> str:
    return f"http://{HOST}:{port}/"


def _listen(port: int) -> SiteServer:
    try:
        return SiteServer(ROOT, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"port {port} is taken, perhaps by this game in another terminal"
        else:
            cause = f"cannot listen on port {port}: {error.strerror}"
        raise ToolError(
            f"{cause}.\n"
            f"Saved games belong to the address {_address(port)}, so free that port to reach "
            "yours.\n--port N serves the game at another address, with a library of its own."
        ) from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="each port has its own saved games, and 0 takes a free one (default: %(default)s)",
    )
    arguments = parser.parse_args()
    try:
        # Listening comes first, so that a taken port is reported before a long build.
        with _listen(arguments.port) as server:
            wasm.ensure_built()
            page.bundle()
            print(f"Play at {_address(server.port)}  (Ctrl+C stops)", flush=True)
            server.serve_forever()
    except (ToolError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
