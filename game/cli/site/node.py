"""Node and the pinned npm packages: PyScript, Pyodide, the font, the XZ decoder and esbuild."""

import json
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.cli.errors import CommandError
from game.cli.site.sources import Sources, cached, fingerprint

OLDEST_NODE = 20
OLDEST_BROWSERS = ["chrome112", "firefox121", "safari16.4"]  # As the loader and the README name them.
_NPM_FILES = ("package.json", "package-lock.json")

_ESBUILD = """
import { buildSync } from "esbuild";
try {
  process.stdout.write(buildSync({ ...request, write: false, logLevel: "silent" }).outputFiles[0].text);
} catch (error) {
  const { text, location } = error.errors?.[0] ?? { text: error.message };
  console.error(location ? `${location.file}:${location.line}: ${text}` : text);
  process.exitCode = 1;
}
"""


@dataclass(frozen=True)
class Node:
    """The node program, and a node_modules folder that holds the pinned packages."""

    program: str
    packages: Path

    @classmethod
    def prepare(cls, sources: Sources) -> "Node":
        """Use the checkout's packages if they are the pinned ones; otherwise install them in the cache, once."""
        program = _find_node()
        if _has_pinned_packages(sources):
            return cls(program, sources.root / "node_modules")
        name = "npm-" + fingerprint((sources.root / "package-lock.json").read_bytes())
        return cls(program, cached(name, lambda folder: _install(sources, folder)) / "node_modules")

    def version(self, package: str) -> str:
        return _version(self.packages / package)

    def run(self, script: str, request: dict[str, Any]) -> str:
        """Run an ES module that may import the packages and finds its arguments in `request`. Returns its output."""
        preamble = 'import fs from "node:fs"; const request = JSON.parse(fs.readFileSync(0, "utf8"));'
        command = [self.program, "--input-type=module", "--eval", preamble + script]
        done = _run(command, self.packages.parent, json.dumps(request))
        if done.returncode:
            last_words = done.stderr.strip().splitlines() or [f"Node stopped with status {done.returncode}"]
            raise CommandError(f"The build failed: {last_words[-1]}")
        return done.stdout

    def minify(self, **options: Any) -> str:
        """Bundle and minify a script or a style sheet. The options are esbuild's."""
        return self.run(_ESBUILD, {"bundle": True, "minify": True, "target": OLDEST_BROWSERS, **options}).strip()


def _run(command: list[str], folder: Path | None = None, given: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, input=given, capture_output=True, encoding="utf-8", errors="replace")


def _find_node() -> str:
    need = f"Building the site needs Node {OLDEST_NODE} or newer (https://nodejs.org)"
    program = shutil.which("node")
    if program is None:
        raise CommandError(f"{need}, and there is no node on the PATH.")
    version = re.match(r"v(\d+)\S*", _run([program, "--version"]).stdout)
    if version is None:
        raise CommandError(f"{need}, and {program} does not run.")
    if int(version[1]) < OLDEST_NODE:
        raise CommandError(f"{need}, and this is {version[0]}.")
    return program


def _version(package: Path) -> str:
    return str(json.loads((package / "package.json").read_bytes())["version"])


def _has_pinned_packages(sources: Sources) -> bool:
    pinned = json.loads(sources.text("package.json"))["dependencies"]
    try:
        return all(_version(sources.root / "node_modules" / name) == version for name, version in pinned.items())
    except OSError:
        return False


def _install(sources: Sources, folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise CommandError("Building the site needs npm, which comes with Node, and there is no npm on the PATH.")
    print("Fetching PyScript and Pyodide with npm. Later builds reuse them.", flush=True)
    folder.mkdir()
    for name in _NPM_FILES:
        shutil.copyfile(sources.root / name, folder / name)
    done = _run([npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], folder)
    if done.returncode:
        cause = next(iter(done.stderr.strip().splitlines()), f"status {done.returncode}")
        raise CommandError(f"npm could not fetch PyScript and Pyodide ({cause}). Check the network and try again.")
