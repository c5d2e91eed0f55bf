import io
import json
import sys
from functools import partial

import pytest
from PIL import Image

from game.cli.main import main
from game.cli.reports import layout, position
from game.formats.interchange.files import MAX_BYTES
from game.formats.interchange.links import read_link
from tests.drawings import FENCE_MINES
from tests.formats.recordings.samples import sample
from tests.painting import encoded, game_rows, painted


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
        return json.loads(output.out) if "--json" in words else output.out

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
    found = analyse(content, "--json")
    assert {name: found[name] for name in found.keys() - {"link", "logic", "cruxes", "zini"}} == facts


def test_a_square_layout_and_a_replay_have_a_zini(analyse):
    contents = ("S..\n...\n...\n.*.\n*..", sample("avf"), "4x1x1 hex\nS.*.")
    assert [analyse(content, "--json").get("zini") for content in contents] == [4, 2, None]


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


def test_with_nothing_safe_the_best_guess_is_given(analyse):
    facts = analyse("6x1x2\nH1HHHH", "--json")
    assert (facts["proof"], facts["guess"]) == ([], {"cell": 5, "risk": 1 / 3, "win": 1 / 2})
    assert "best guess is the cell at row 1, column 6, with a 33% chance" in analyse("6x1x2\nH1HHHH")
    assert analyse("9x9x10\n" + "HHHHHHHHH\n" * 9, "--json")["guess"] == {"cell": 0, "risk": 10 / 81, "win": None}
    assert analyse("2x1x1\n1H", "--json")["guess"] is None
    assert "guess" not in analyse("6x1x2\n1H1HHH", "--json")


def test_a_spent_budget_is_admitted(analyse, monkeypatch):
    monkeypatch.setattr(position, "analyse", partial(position.analyse, steps=1))
    monkeypatch.setattr(layout, "depth_of", partial(layout.depth_of, steps=1))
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


def test_a_layout_gets_its_link_grade_and_cruxes_and_a_link_gets_the_same(analyse):
    facts = analyse("S..\n...\n...\n.*.\n*..", "--json")
    assert (facts["logic"], facts["cruxes"]) == (None, [{"kind": "pair", "at": 0}])
    assert read_link(facts["link"]).layout.mines == {10, 12}
    assert analyse(f"Look: https://example.org/{facts['link']}!", "--json") == facts
    assert analyse("S.*.", "--json")["logic"] == "gentle"
    assert "Cruxes: pair at 0%" in analyse("S..\n...\n...\n.*.\n*..")
    assert "no layout to analyse" in analyse("#rules=classic&grid=square&size=9x9&mines=10")


def test_a_puzzle_is_judged_from_its_given_cells(analyse):
    assert analyse("2x2x1\n*.\nO.", "--json")["solvable"] is False
    assert analyse("4x1x1\nO*~.", "--json")["solvable"] is True
    assert "* ~ ." in analyse("4x1x1\nO*~.")


def test_a_position_with_no_count_goes_as_far_as_its_numbers(analyse):
    facts = analyse("1H1HH", "--json")
    assert (facts["mines"], facts["safe"], facts["odds"], facts["proof"][-1]["safe"]) == ([1], [3], None, [3])
    assert "Odds need the number of mines" in analyse("1H1HH")
    assert analyse("1H1HH", "--json", "--mines", "2")["mines"] == [1, 4]
    assert "only for a position that does not" in analyse("S.*.", "--mines", "1")


@pytest.mark.parametrize("kind", ["avf", "rmv2", "evf4"])
def test_a_replay_gets_its_field_and_its_result(analyse, kind):
    facts = analyse(sample(kind), "--json")
    assert facts["replay"] == {"format": kind[:3], "won": True, "time_ms": 1500, "left": 2, "right": 1, "double": 1}
    layout = read_link(facts["link"]).layout
    assert (sorted(layout.mines), layout.start, facts["bbbv"], facts["solvable"]) == (list(FENCE_MINES), 0, 2, True)
    assert "Won in 1.50 s" in analyse(sample(kind))
    assert f"{kind[:3].upper()} replay is cut short" in analyse(sample(kind)[:-60])


def test_a_backup_is_called_one(analyse):
    assert "is a Fairsweep backup" in analyse('{"format":"fairsweep-backup"')


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_a_screenshot_gives_its_position_and_all_that_the_position_gives(analyse, kind):
    rows = game_rows(9, 9, 10, seed=2)
    text = "\n".join(["9x9x10", *rows, ""])
    read = {"position": text, "doubtful": [], "cut_off": []}
    assert analyse(encoded(painted(rows), kind), "--json") == read | analyse(text, "--json")


def test_a_screenshot_of_another_size_takes_its_mines_from_the_option(analyse):
    picture = encoded(painted(["HHHHH", "HHHHH", "11111", "00000"]))
    assert analyse(picture, "--json")["position"].split() == ["HHHHH", "HHHHH", "11111", "00000"]
    assert analyse(picture, "--json", "--mines", "3")["exact"]


def test_a_contradictory_screenshot_gives_what_was_read_and_no_advice(analyse):
    facts = analyse(encoded(painted(["HHHHH", "HHHHH", "11311", "00000"])), "--json")
    assert (12 in facts["doubtful"], facts["safe"], "contradictory" in facts["contradiction"]) == (True, [], True)


def test_a_picture_that_is_too_large_is_refused_by_its_header(analyse):
    assert "the limit is 25 million" in analyse(encoded(Image.new("1", (6000, 5000)))[:100])
    assert "damaged" in analyse(encoded(painted(["HHHH"] * 4))[:100])
