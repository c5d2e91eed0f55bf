"""Opening and saving fields, and backups."""

import re

from playwright.sync_api import expect

from tests.browser.harness.offline import go_offline
from tests.browser.player import Player, link_to
from tests.drawings import FENCE, FENCE_MINES
from tests.formats.recordings.samples import sample
from tests.formats.recordings.writers import write_replay

LAYOUT = FENCE.replace(" ", "\r\n")
POSITION = "3x2x2\nHHH\n121"


def pick_file(player, button, name, contents):
    with player.page.expect_file_chooser() as chooser:
        player.click(button)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": contents})


def drop(player, name, text, times=1):
    player.page.evaluate(
        """([name, text, times]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text.repeat(times)], name));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        [name, text, times],
    )


def drop_files(player, files):
    player.page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        [[name, list(contents)] for name, contents in files.items()],
    )


def paste(player, text):
    player.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    player.keys("ControlOrMeta+v")


def saved(player, button):
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def stored(player):
    return player.page.evaluate("({...localStorage})")


def test_fields_come_by_picker_drop_and_paste_and_bad_ones_lose_nothing(visit):
    player = Player(visit(permissions=["clipboard-read", "clipboard-write"]))
    page = player.page
    player.click("Start Game", "Files")
    page.dblclick("#files-title")
    page.click("#files-title", button="middle")  # On Linux this pastes the selected word.
    expect(page.locator("#alert")).to_be_empty()
    player.pick("Extreme")
    pick_file(player, "Open a File", "fence.txt", LAYOUT.encode("utf-16"))
    expect(page.locator("#field-title")).to_contain_text("Extreme · 6×4")
    player.dig(0)

    for name, text, times, cause in [
        ("empty.txt", "", 1, "The file is empty"),
        ("<img src=x>.txt", "4x2x1\n*...\n...", 1, "“<img src=x>.txt” cannot be opened. Line 3"),
        ("huge.txt", ".", 1_000_001, "larger than 1 MB"),
    ]:
        drop(player, name, text, times)
        player.expect_warning(cause)
    player.expect_status("playing")

    paste(player, POSITION)
    expect(page.locator("#analysis-advice")).to_contain_text(
        "The marked cell is safe. 1 safe cell and 2 mines are certain."
    )
    expect(page.locator('#analysis-board [data-odds="100"]')).to_have_count(2)
    player.click("Show the Proof")
    expect(page.locator("#analysis-page-count")).to_contain_text("1 of")
    expect(page.locator("#analysis-board [data-mark=number]")).not_to_have_count(0)
    drop(player, "slip.mine", "3x2x2\n2H0\n2H0")
    expect(page.locator("#analysis").get_by_role("alert")).to_contain_text("contradictory")
    paste(player, "1H1HH")
    expect(page.locator("#analysis-rest")).to_contain_text("Odds need the number of mines")
    page.get_by_label("Mines in all").fill("2")
    player.keys("Enter")
    expect(page.locator("#analysis-advice")).to_contain_text("1 safe cell and 2 mines are certain")
    player.click("Back", "Return To Game")
    player.expect_count("open", 12)

    player.flag(*FENCE_MINES)
    page.click("#result summary")
    player.click("Save Field")
    name, contents = saved(player, "MBF")
    assert (name, contents) == ("fairsweep-square-6x4x4.mbf", bytes([6, 4, 0, 4, 3, 0, 3, 1, 3, 2, 3, 3]))

    paste(player, f"Try this: {player.tab.site.url}#{link_to(FENCE, 'hex')}")
    expect(page.locator("#field-title")).to_contain_text("Hex · 6×4")
    page.go_back()
    page.locator("#files-text").focus()
    paste(player, POSITION)
    player.expect_screen("files")
    player.click("Open the Text")
    player.expect_screen("analysis")


def test_a_backup_restores_into_an_empty_profile_once(visit):
    old = Player(visit(link_to(FENCE)))
    old.dig(0, 5)
    old.open(link_to(FENCE, "hex"))
    old.dig(0)
    old.click("Pause", "Settings")
    old.pick("Retro")
    old.click("Back", "Quit to Main Menu", "Start Game", "Files")
    name, backup = saved(old, "Save a Backup")

    new = Player(visit())
    new.click("Start Game", "Files")
    empty = stored(new)
    pick_file(new, "Restore a Backup", name, backup[:-40])
    new.expect_warning("The backup is cut short")
    assert stored(new) == empty

    pick_file(new, "Restore a Backup", name, backup)
    expect(new.page.locator("#news")).to_contain_text("1 finished game, 1 unfinished game, 1 replay and settings")
    expect(new.page.locator("html")).to_have_attribute("data-theme", "retro")
    restored = stored(new)
    drop(new, "backup.txt", backup.decode())
    expect(new.page.locator("#news")).to_contain_text("here already")
    assert stored(new) == restored

    new.click("Back", "Back to Main Menu", "Records")
    expect(new.page.locator("#records-totals dd")).to_have_text(["1", "1", "100%", "1", "1", "0"])
    new.click("Back to Main Menu", "Continue")
    new.expect_count("open", 12)


def test_a_dropped_replay_is_reviewed_offline_and_several_are_listed(visit):
    tab = visit(service_workers=True)
    player, page = Player(tab), tab.page
    go_offline(tab)
    lost = write_replay("avf", FENCE, [(0, "left", 0), (300, "move", 8), (600, "left", 9)], player="<i>é</i>".encode())
    drop_files(player, {"lost.avf": lost})
    expect(page.locator("#replay-name")).to_have_text("6×4 square, 4 mines · <i>é</i> · AVF")
    expect(page.locator("#replay-figures")).to_contain_text("Time0.60 s")
    player.click("Next Mark")
    expect(page.locator("#replay-pointer")).to_have_attribute("style", re.compile(r"--x: 0\.5"))
    expect(page.locator("#replay-advice")).to_contain_text("A provable mine")
    player.click("Show Why")
    expect(page.locator("#replay-advice")).to_contain_text("touches only")
    player.click("Practise Mistakes")
    expect(page.locator("#lesson-title")).to_have_text("Your mistakes")

    drop_files(player, {"won.evf": sample("evf4"), "cut.rmv": sample("rmv1")[:-30], "field.txt": LAYOUT.encode()})
    expect(page.locator("#files-status")).to_have_text("2 ready to open; 1 cannot be opened.")
    expect(page.locator("#files-list li")).to_contain_text(["Won in 1.50 s", "RMV replay is cut short", "6×4 square"])
    player.click("Watch: won.evf")
    expect(page.locator("#replay-name")).to_contain_text("EVF")
    player.click("Back", "Play: field.txt")
    player.expect_status("ready")
    assert not [key for key in stored(player) if "records:" in key or "replay:" in key]
