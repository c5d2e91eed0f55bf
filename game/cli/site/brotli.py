"""Smaller copies of the large files, for browsers that can inflate Brotli. GitHub Pages itself sends only gzip."""

import zlib
from pathlib import Path

from game.cli.site.node import Node
from game.cli.site.sources import cached, fingerprint

BEST_QUALITY = 11

_COMPRESS = """
import { brotliCompressSync, constants } from "node:zlib";
const params = { [constants.BROTLI_PARAM_QUALITY]: request.quality, [constants.BROTLI_PARAM_LGWIN]: 24 };
fs.writeFileSync(request.path, brotliCompressSync(fs.readFileSync(request.path), { params }));
"""


def brotli_name(path: str) -> str | None:
    """The name of a large file's copy, or None. Some hosts would serve `.br` with an encoding of their own."""
    return f"{path.removesuffix('.deflate')}.brotli" if path.endswith((".wasm", ".deflate")) else None


def inflated(path: str, contents: bytes) -> bytes:
    """What the runtime is given, whichever form of the file was downloaded."""
    return zlib.decompress(contents) if path.endswith(".deflate") else contents


def with_brotli_copies(node: Node, members: dict[str, bytes], quality: int | None) -> dict[str, bytes]:
    """These files, and their copies unless the quality is None."""
    copies = {
        copy: _compress(node, inflated(name, contents), quality)
        for name, contents in members.items()
        if quality is not None and (copy := brotli_name(name))
    }
    return members | copies


def _compress(node: Node, contents: bytes, quality: int) -> bytes:
    def make(target: Path) -> None:
        target.write_bytes(contents)
        node.run(_COMPRESS, {"path": str(target), "quality": quality})

    return cached(f"{fingerprint(contents, _COMPRESS.encode())}-{quality}.brotli", make).read_bytes()
