"""A chart as SVG."""

from game.app.records.chart import Chart
from game.browser.platform.language import translate

_MOST_DOTS = 50


def plot(drawn: Chart) -> str:
    """It holds only figures. They are shares of the box, so that it fits any width and its text keeps its size."""
    rules = (
        f'<line x2="100%" y1="{y:.2%}" y2="{y:.2%}"/><text x="-10" y="{y:.2%}">{translate(label)}</text>'
        for y, label in drawn.rules
    )
    points, (left, _), (right, _) = drawn.points, drawn.points[0], drawn.points[-1]
    line = " ".join([f"{x:.4f},{y:.3f}" for x, y in points])
    shapes = f'<polygon points="{left},1 {line} {right},1"/><polyline points="{line}"/>'
    dots = (f'<circle cx="{x:.2%}" cy="{y:.2%}" r="3"/>' for x, y in (points if len(points) <= _MOST_DOTS else ()))
    x, y = points[drawn.fastest]
    best = f'<circle class="fastest" cx="{x:.2%}" cy="{y:.2%}" r="6"/>'
    return "".join([*rules, f'<svg viewBox="0 0 1 1" preserveAspectRatio="none">{shapes}</svg>', *dots, best])
