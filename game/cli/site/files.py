"""The files of a site as they are gathered."""

from pathlib import Path, PurePosixPath

from game.cli.errors import CommandError
from game.cli.site.sources import fingerprint


class SiteFiles(dict[str, bytes]):
    """Contents by path. Most paths carry a fingerprint of their contents, so no cache can mix two releases."""

    def add(self, path: str, contents: bytes) -> str:
        """Add a file under a fingerprinted name, and return that name."""
        plain = PurePosixPath(path)
        name = str(plain.with_stem(f"{plain.stem}-{fingerprint(contents)}"))
        self[name] = contents
        return name

    def add_folder(self, folder: str, members: dict[str, bytes]) -> str:
        """Add files that refer to each other by name under one fingerprinted folder, and return its name."""
        name = f"{folder}-{fingerprint(*(members[member] for member in sorted(members)))}"
        self.update({f"{name}/{member}": contents for member, contents in members.items()})
        return name

    def add_asset(self, source: Path) -> str:
        if not source.is_file():
            raise CommandError(f"The build failed: {source} is referred to but does not exist.")
        return self.add(f"assets/{source.name}", source.read_bytes())
