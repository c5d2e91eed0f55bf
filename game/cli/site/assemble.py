"""The whole site, from its parts."""

import json

from game.cli.site import languages, xz
from game.cli.site.files import SiteFiles
from game.cli.site.licences import licences
from game.cli.site.node import Node
from game.cli.site.page import integrity, link_assets, page
from game.cli.site.runtime import add_runtime
from game.cli.site.sources import Sources, fingerprint


def assemble(sources: Sources, address: str = "") -> SiteFiles:
    """Every file of the site. The same sources give the same bytes. An address ends with a slash."""
    node = Node.prepare(sources)
    files = SiteFiles()
    runtime = add_runtime(files, sources, node)
    files["licences.txt"] = licences(sources, node).encode()
    files["app.webmanifest"] = link_assets(sources.text("assets/app.webmanifest"), files, sources).encode()
    files["index.html"] = page(files, sources, node, runtime, address).encode()
    files["sw.js"] = _service_worker(files, sources).encode()

    # Players never need these, so they come after the service worker has listed what to keep.
    files[".nojekyll"] = b""
    for picture in sources.root.glob("assets/icons/preview.png"):
        files[picture.name] = picture.read_bytes()
    return files


def _service_worker(files: SiteFiles, sources: Sources) -> str:
    hashes = {"./" if path == "index.html" else path: integrity(contents) for path, contents in sorted(files.items())}
    script = sources.text("sw.js")
    release: dict[str, object] = {"id": fingerprint(json.dumps(hashes).encode(), script.encode())}
    release["words"] = {path: hashes.pop(path) for path in list(hashes) if path.startswith(languages.FOLDER)}
    release["files"] = hashes
    release["unpacked"] = {path: integrity(xz.unpacked(files[path])) for path in hashes if path.endswith(xz.SUFFIX)}
    return f"const RELEASE = {json.dumps(release, indent=2)};\n\n{script}"
