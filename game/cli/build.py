"""`fairsweep build DIR`: write the static site."""

import argparse
import contextlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, urlsplit

from game.cli.errors import CommandError
from game.cli.site.assemble import assemble
from game.cli.site.sources import Sources

FILE_LIST = ".fairsweep-files"
"""Lists what builds have written to a folder. Nothing else there is ever replaced or removed."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write it; other files there are left alone")
    parser.add_argument("--url", type=site_address, help="where it will be published, for the picture in link previews")
    # Publishing scripts may still give this. The large files are now always small, so it changes nothing.
    parser.add_argument("--brotli", action="store_true", help=argparse.SUPPRESS)


def site_address(text: str) -> str:
    """The address of the site's folder, with a closing slash."""

    def refuse(cause: str) -> argparse.ArgumentTypeError:
        return argparse.ArgumentTypeError(f"{text!r} {cause}; give an address like https://example.org/fairsweep/")

    if not text.lower().startswith(("https://", "http://")):
        raise refuse("does not start with https:// or http://")
    if not text.isprintable() or " " in text or "\\" in text:
        raise refuse("holds a space, a backslash or an unprintable character")
    if "?" in text or "#" in text:
        raise refuse("has a query or a fragment")
    try:
        parts = urlsplit(text)
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise refuse("has a bad host or port") from None
    if "@" in parts.netloc:
        raise refuse("has a user name or a password, which the page would publish")
    if port == 0 or not re.fullmatch(r"([\w-]+\.)*[\w-]+\.?|[\da-f.]*:[\da-f:.]+", host):  # A name, or IPv6.
        raise refuse("has a bad host or port")
    if parts.path.lower().endswith((".html", ".htm")):
        raise refuse("names a page, not its folder")
    path = quote(parts.path.rstrip("/"), safe="/%:@!$&'()*+,;=")
    return f"{parts.scheme}://{parts.netloc}{path}/"


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, and the site needs a folder.")
    files = assemble(Sources.installed(), args.url or "")
    write_site(files, folder)
    print(f"Wrote {len(files)} files to {folder}")
    return 0


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Write the files and remove those of earlier builds. Refuses, before it writes, to replace anyone else's."""
    ours = _read_file_list(folder)
    for name, contents in files.items():
        path = folder / name
        if name not in ours and os.path.lexists(path) and not (path.is_file() and path.read_bytes() == contents):
            raise CommandError(f"{path} was not written by an earlier build. Move it, or choose another folder.")

    _write_file_list(folder, ours | files.keys())  # First, so that an interrupted build leaves nothing unlisted.
    for name, contents in files.items():
        _write(folder / name, contents)
    for name in ours - files.keys():
        _remove(folder, name)
    _write_file_list(folder, set(files))


def _read_file_list(folder: Path) -> set[str]:
    file_list = folder / FILE_LIST
    names = file_list.read_text(encoding="utf-8", errors="replace").splitlines() if file_list.is_file() else []
    return {name for name in names if name.isprintable() and folder.resolve() in (folder / name).resolve().parents}


def _write_file_list(folder: Path, names: set[str]) -> None:
    _write(folder / FILE_LIST, "".join(f"{name}\n" for name in sorted(names)).encode())


def _write(path: Path, contents: bytes) -> None:
    """A server that is reading the folder sees the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(contents)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    if path.is_file():
        path.unlink()
    if path.parent != folder:
        with contextlib.suppress(OSError):  # The folder is not empty.
            path.parent.rmdir()
