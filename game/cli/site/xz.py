"""The three large files ship as XZ, which is a quarter smaller than the gzip that hosts send."""

from functools import cache, partial
from types import ModuleType

from game.cli.errors import CommandError
from game.cli.site.sources import cached, fingerprint

SUFFIX = ".xz"
THOROUGH, QUICK = 6, 2
"""lzma's presets. The quick one takes a fifth of the time, and its files are a sixth larger."""


def packed(contents: bytes, preset: int = THOROUGH) -> bytes:
    """The result is cached. Other threads can run meanwhile."""
    lzma = _lzma()
    filters = [{"id": lzma.FILTER_LZMA2, "preset": preset, "pb": 0}]  # Nothing in these files is aligned.
    name = fingerprint(contents, repr(filters).encode()) + SUFFIX
    compress = partial(lzma.compress, contents, check=lzma.CHECK_CRC32, filters=filters)
    return cached(name, lambda path: path.write_bytes(compress())).read_bytes()


@cache
def unpacked(contents: bytes) -> bytes:
    return bytes(_lzma().decompress(contents))


def _lzma() -> ModuleType:
    try:
        import lzma
    except ImportError:
        raise CommandError("Building the site needs Python's lzma module, which this Python lacks.") from None
    return lzma
