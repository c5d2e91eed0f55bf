"""Where the build finds its inputs, and where it keeps what is slow to make."""

import contextlib
import hashlib
import os
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
_KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Sources:
    """The folder that holds index.html, assets/ and package.json, and the Python package to ship."""

    root: Path
    package: Path

    @classmethod
    def installed(cls) -> "Sources":
        """A wheel carries the site's sources inside the package; a checkout has them beside it."""
        carried = _PACKAGE / "cli" / "carried"
        return cls(carried if carried.is_dir() else _PACKAGE.parent, _PACKAGE)

    def text(self, path: str) -> str:
        return (self.root / path).read_text(encoding="utf-8")

    def modules(self) -> dict[str, str]:
        """The source of every module that runs in the browser, by its path, such as game/engine/grid.py."""
        return self._shipped("*.py")

    def data(self) -> dict[str, str]:
        """The text files that those modules read."""
        return self._shipped("*.txt")

    def _shipped(self, pattern: str) -> dict[str, str]:
        paths = (path.relative_to(self.package) for path in sorted(self.package.rglob(pattern)))
        return {
            f"game/{path.as_posix()}": (self.package / path).read_text(encoding="utf-8")
            for path in paths
            if path.parts[0] != "cli"
        }


def fingerprint(*parts: bytes) -> str:
    """A short name for these contents, which changes whenever they do."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


def cache_folder() -> Path:
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    folder = Path(os.environ.get("FAIRSWEEP_CACHE") or Path(user_cache) / "fairsweep").resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache's file or folder of this name, which `make` writes to the path it is given if there is none yet.

    An entry appears whole or not at all, so builds may run side by side or be interrupted.
    """
    entry = cache_folder() / name
    if not entry.exists():
        with tempfile.TemporaryDirectory(dir=entry.parent, prefix="unfinished-") as scratch:
            draft = Path(scratch) / name
            make(draft)
            try:
                draft.rename(entry)
            except OSError:
                if not entry.exists():  # Otherwise another build got there first, with the same contents.
                    raise
        _drop_stale_archives(entry.parent)
    return entry


def _drop_stale_archives(folder: Path) -> None:
    """Every edit to the game leaves an archive in the cache, so old ones are removed."""
    for path in folder.glob("*.xz"):
        with contextlib.suppress(OSError):  # Another build is tidying too.
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                path.unlink()
