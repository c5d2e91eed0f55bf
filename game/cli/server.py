"""Serves a site from memory, to this computer only."""

import os
import sys
import zlib
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

# Spelled out, because Windows takes these from a registry that is often wrong about JavaScript.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def content_type(name: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        name = path.removeprefix(self.server.prefix) or "index.html"
        if path.startswith(self.server.prefix) and name in self.server.files:
            self.send_file(name, self.server.files[name])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET  # noqa: N815

    def send_file(self, name: str, contents: bytes) -> None:
        tag = f'"{zlib.crc32(contents):x}-{len(contents):x}"'
        headers = {"Content-Type": content_type(name), "Cache-Control": "no-cache", "ETag": tag}
        if self.headers["If-None-Match"] == tag:
            self.reply(HTTPStatus.NOT_MODIFIED, headers)
        else:
            self.reply(HTTPStatus.OK, headers | {"Content-Length": str(len(contents))}, contents)

    def reply(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """A player has no use for a list of requests."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A browser asks for a dozen files at once.
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.

    def __init__(
        self, files: Mapping[str, bytes], port: int = 0, prefix: str = "/", handler: type[SiteHandler] = SiteHandler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.files = files
        self.prefix = prefix
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab drops its downloads.
            super().handle_error(request, client_address)
