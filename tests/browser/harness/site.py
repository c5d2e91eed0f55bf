"""A web host like GitHub Pages, with faults to order."""

import functools
import gzip
import threading
from fnmatch import fnmatch
from http import HTTPStatus

from game.cli.server import SiteHandler, SiteServer, content_type
from game.cli.site import xz

PRECOMPRESSED = (".png", ".woff2", ".zip", ".deflate", ".xz")


@functools.cache
def as_sent(name, contents):
    """The bytes that Pages sends for a file."""
    return contents if name.endswith(PRECOMPRESSED) else gzip.compress(contents, 6, mtime=0)


def as_kept_offline(name):
    """The headers that the loader gives a file that it has unpacked."""
    return {"Content-Type": content_type(name.removesuffix(xz.SUFFIX)), "Fairsweep-Unpacked": "yes"}


def read_site(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class PagesHandler(SiteHandler):
    def send_file(self, name, contents):
        site = self.server
        site.requests.append(name)
        fault = next((fault for pattern, fault in list(site.faults.items()) if fnmatch(name, pattern)), None)
        headers = {"Content-Type": content_type(name), "Cache-Control": "max-age=600"}
        if fault == "missing":
            return self.send_error(HTTPStatus.NOT_FOUND)
        if fault == "replaced":
            contents, headers = b"<h1>Sign in to this network</h1>", headers | {"Content-Type": "text/html"}
        if fault == "mistyped":
            headers["Content-Type"] = "application/octet-stream"
        if fault == "short":
            contents = contents[: len(contents) // 2]
        if fault == "damaged":
            contents = contents[:64] + bytes(len(contents) - 64)
        if name.endswith(xz.SUFFIX) and not (site.compress or fault):
            contents, headers = xz.unpacked(contents), headers | as_kept_offline(name)
        if site.compress and not name.endswith(PRECOMPRESSED):
            contents, headers = as_sent(name, contents), headers | {"Content-Encoding": "gzip"}

        half = len(contents) // 2
        self.reply(HTTPStatus.OK, headers | {"Content-Length": str(len(contents))}, contents[:half])
        if fault == "held":
            site.released.wait()
        if fault != "cut":
            self.wfile.write(contents[half:])
        return None


class Site(SiteServer):
    """Serves `files` under a sub-path, on a port of its own. Assign to `files` to publish another release.

    `faults` maps a file pattern to "missing" (a 404), "cut" (the connection drops halfway), "replaced" (a sign-in page
    comes instead), "short" (half of it comes, as if that were all), "damaged" (it has the right size), "mistyped" (the
    wrong Content-Type) or "held" (it stops halfway until `release()`). `requests` lists the files asked for, in order.

    With `compress`, files are sent as Pages sends them. Otherwise the large ones that have no fault come unpacked, as
    they do from a player's offline copy, which makes a test's start cheaper.
    """

    def __init__(self, files, *, faults=(), compress=False):
        super().__init__(files, prefix="/some/path/", handler=PagesHandler)
        self.faults = dict(faults)
        self.compress = compress
        self.requests = []
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def address(self, fragment):
        return self.url + (fragment and f"#{fragment}")

    def release(self):
        self.released.set()

    def stop(self):
        self.release()
        self.shutdown()
        self.server_close()


def starting_with(files, python):
    """The site, running this code where it would start the game."""
    head, found, tail = files["index.html"].partition(b"\n      start()\n")
    assert found, "The page no longer starts the game in the way that the tests expect."
    return {**files, "index.html": head + python.replace("\n", "\n      ").encode() + tail}
