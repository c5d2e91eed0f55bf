import io
import json
import sys
from functools import partial

import pytest

from game.cli import analyse as command
from game.cli.main import main
from game.formats.interchange.files import MAX_BYTES


@pytest.fixture
def analyse(tmp_path, capsys):
    def run(content, *words):
        path = tmp_path / "field"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["analyse", str(path), *words])
        output = capsys.readouterr()
        if status:
            assert (status, output.out, len(output.err.splitlines())) == (2, "", 1)
            return output.err
        return json.loads(output.out) if words else output.out

    return run


@pytest.mark.parametrize(
    ("content", "facts"),
    [
        ("S.*.", {"bbbv": 2, "openings": 1, "solvable": True, "depth": 0}),
        ("S..\n...\n...\n.*.\n*..", {"bbbv": 5, "openings": 1, "solvable": True, "depth": 1}),
        ("S.\n..\n*.", {"bbbv": 2, "openings": 1, "solvable": False, "depth": None}),
        ("..*.", {"bbbv": 2, "openings": 1}),
        (bytes([4, 1, 0, 1, 2, 0]), {"bbbv": 2, "openings": 1}),
    ],
)
def test_a_layout_is_rated(content, facts, analyse):
    assert analyse(content, "--json") == facts


def test_a_position_gives_certainties_odds_and_a_proof(analyse):
    facts = analyse("6x1x2\n1H1FHH", "--json")
    assert (facts["safe"], facts["mines"], facts["odds"]) == ([3], [1], [None, 1, None, 0, 0.5, 0.5])
    assert all(step.pop("text") for step in facts["proof"])
    assert facts["proof"] == [
        {"clues": [0], "uses_mine_count": False, "mines": [1], "safe": []},
        {"clues": [2], "uses_mine_count": False, "mines": [], "safe": [3]},
    ]


def test_words_say_the_same_beside_a_drawing(analyse):
    words = analyse("6x1x2\n1H1FHH")
    assert "  1  1 * 1 o ? ?\n" in words
    assert "The flag at row 1, column 4 is wrong." in words
    assert "2. The 1 at row 1, column 3 already touches its mine" in words
    assert words.endswith("  1    . 100   .   0  50  50\n")
    hexes = analyse("4x3x2 hex\nS..*\n....\n..*.")
    assert "  1  S . 1 *\n  2   . 1 2 1\n  3  . 1 * 1\n" in hexes
    assert "From S it needs no guess. Depth: 0." in hexes


def test_with_nothing_safe_the_best_odds_are_given(analyse):
    assert analyse("6x1x2\nH1HHHH", "--json")["proof"] == []
    assert "best odds are at row 1, column 4: 33.3%" in analyse("6x1x2\nH1HHHH")


def test_a_spent_budget_is_admitted(analyse, monkeypatch):
    monkeypatch.setattr(command, "analyse", partial(command.analyse, steps=1))
    monkeypatch.setattr(command, "depth_of", partial(command.depth_of, steps=1))
    facts = analyse("6x1x2\n1H1HHH", "--json")
    assert (facts["exact"], facts["odds"], facts["safe"]) == (False, None, [3])
    assert "budget ran out" in analyse("6x1x2\n1H1HHH")
    assert analyse("S.*.", "--json")["solvable"] is None


def test_bad_files_get_one_line(analyse, tmp_path, capsys):
    assert "contradictory" in analyse("6x1x1\n1H1H1H")
    assert "empty" in analyse("")
    assert "1 MB" in analyse(b"." * (MAX_BYTES + 5))
    assert main(["analyse", str(tmp_path / "missing")]) == 2
    assert "No such file" in capsys.readouterr().err


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"..*.")))
    assert main(["analyse", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["bbbv"] == 2
