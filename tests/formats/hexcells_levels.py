"""Small Hexcells levels, drawn with spaces where the format has dots."""

TINY = r"""
    |+

\+  x   /n
  O+  oc
x+  o   X
  o+  x
    O+
"""
"""It has every kind of pair, and needs no guess."""


def level(drawing=TINY, title="Tiny", author="Tester", text=("First line", "Second line"), left=3, top=4):
    drawn = ["  " * left + row for row in drawing.strip("\n").splitlines()]
    rows = [row.ljust(66).replace(" ", ".") for row in ([""] * top + drawn + [""] * 33)[:33]]
    return "\n".join(["Hexcells level v1", title, author, *text, *rows, ""])
