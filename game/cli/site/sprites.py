"""Sprites as CSS variables. An SVG used as an image cannot see the page's colours, so each theme gets its own copy."""

import re
from pathlib import Path
from urllib.parse import quote

from game.cli.errors import CommandError

_TOKEN = re.compile(r"var\(\s*(--[\w-]+)\s*\)")


def sprite_rules(assets: Path) -> str:
    """CSS that sets `--sprite-NAME` for each sprites/NAME.svg, or for sprites/THEME/NAME.svg where a theme has one."""
    shared = _drawings(assets / "sprites")
    themes = {path.stem: _tokens(path) for path in sorted((assets / "styles/themes").glob("*.css"))}
    own = {theme: _drawings(assets / "sprites" / theme) for theme in themes}
    redrawn = {name for drawings in own.values() for name in drawings}
    plain = {name: svg for name, svg in shared.items() if name not in redrawn and not _TOKEN.search(svg)}

    rules = [_rule(":root", plain)]
    for theme, tokens in themes.items():
        drawings = {name: svg for name, svg in (shared | own[theme]).items() if name not in plain}
        painted = {name: _paint(svg, tokens, f"sprite {name}, theme {theme}") for name, svg in drawings.items()}
        rules.append(_rule(f'[data-theme="{theme}"]', painted))
    return "\n".join(rules)


def _drawings(folder: Path) -> dict[str, str]:
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.svg"))}


def _tokens(theme: Path) -> dict[str, str]:
    css = re.sub(r"/\*.*?\*/", "", theme.read_text(encoding="utf-8"), flags=re.DOTALL)
    return {name: value.strip() for name, value in re.findall(r"(--[\w-]+)\s*:([^;}]+)", css)}


def _paint(text: str, tokens: dict[str, str], subject: str) -> str:
    """Replace each token by its value, which may name other tokens but not, however indirectly, itself."""

    def value(match: re.Match[str]) -> str:
        name = match[1]
        if name not in tokens:
            raise CommandError(f"The build failed: {name} has no value ({subject}).")
        return _paint(tokens[name], {other: tokens[other] for other in tokens if other != name}, subject)

    return _TOKEN.sub(value, text)


def _rule(selector: str, drawings: dict[str, str]) -> str:
    declarations = "".join(f'--sprite-{name}:url("{_data_url(svg)}");' for name, svg in drawings.items())
    return f"{selector}{{{declarations}}}"


def _data_url(svg: str) -> str:
    compact = " ".join(re.sub(r"<!--.*?-->", "", svg, flags=re.DOTALL).split()).replace("> <", "><")
    if "'" not in compact:
        compact = compact.replace('"', "'")
    return "data:image/svg+xml," + quote(compact, safe=" '=:/,;()<>")
