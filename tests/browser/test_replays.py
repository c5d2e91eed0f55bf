"""Watching a game, with the coach."""

from playwright.sync_api import expect

from tests.browser.harness.tab import PHONE
from tests.browser.player import LEFT, RIGHT, SIMULATED_PADS, UP, A, B, Player, link_to
from tests.drawings import FENCE


def watch(player):
    player.page.click("#result summary")
    player.click("Watch Replay")
    player.expect_screen("replay")


def expect_move(player, count, length):
    expect(player.page.locator("#replay-count")).to_have_text(f"Move {count} of {length}")


def test_the_coach_marks_the_mistakes_and_the_player_takes_over(visit):
    player = Player(visit(link_to(FENCE), script=SIMULATED_PADS))
    page = player.page
    player.dig(0)
    player.flag(4)
    player.dig(9)
    watch(player)
    expect_move(player, 3, 3)  # It plays by itself.
    expect(page.locator("#replay-counts li")).to_have_text(["1 wrong flag", "1 provable mine"])
    expect(page.locator("#replay-marks i")).to_have_count(2)
    expect(page.locator("#replay-board [data-state=exploded]")).to_have_count(1)

    player.click("Next Mark")
    expect(page.locator("#replay-advice")).to_contain_text("A wrong flag: the marked cell was certainly safe")
    expect(page.locator("#replay-board [data-mark=mine]")).to_have_count(4)
    expect(page.locator("#replay-board [data-mark=safe]")).to_have_count(8)
    player.click("Next move", "Show Why")
    expect(page.locator("#replay-board [data-mark=number]")).not_to_have_count(0)
    player.click("Previous step")
    player.button("Next Mark").focus()
    player.keys("h")  # The proof's buttons take the place of the one that has the focus.
    expect(player.button("Play")).to_be_focused()

    player.plug()
    player.button("Play").focus()
    player.press(LEFT, A)
    expect_move(player, 1, 3)
    player.press(UP, RIGHT)
    expect_move(player, 2, 3)
    player.button("Share").focus()
    player.press(RIGHT, A)
    expect(page.get_by_role("dialog").get_by_role("button")).to_contain_text(["Layout", "MBF", "Position", "Close"])
    player.press(B, LEFT, UP, A)
    player.expect_status("playing")
    player.expect_cell(4, "flag")
    expect(page.locator("#assisted")).to_be_visible()


def test_a_huge_field_on_a_phone_follows_the_moves_and_stops_when_hidden(visit):
    rows = ["S" + "." * 99, *["." * 100] * 97, "." * 97 + "***", "." * 97 + "*.*"]
    player = Player(visit(link_to(" ".join(rows), "hex"), **PHONE))
    page = player.page
    player.keys("Enter")
    player.cell(9999).tap()
    player.expect_status("lost")
    watch(player)
    expect_move(player, 2, 2)
    fatal = page.locator("#replay-board [data-state=exploded]")
    expect(fatal).to_be_in_viewport()
    player.click("Fit the whole field")
    expect(page.locator("#replay-board")).to_be_in_viewport(ratio=0.99)

    # In one task, so that the replay cannot run to its end in between.
    label = page.evaluate(
        """() => {
            const toggle = document.getElementById("replay-toggle");
            toggle.click();
            const before = toggle.ariaLabel;
            document.dispatchEvent(new Event("visibilitychange"));
            return [before, toggle.ariaLabel];
        }"""
    )
    assert label == ["Pause", "Play"]
    expect_move(player, 0, 2)
