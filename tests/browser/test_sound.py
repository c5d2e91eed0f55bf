"""The whole game, heard through a spy on Web Audio."""

import pytest
from playwright.sync_api import expect

from game.app.sound.cues import Cue
from game.app.sound.notes import hertz
from game.app.sound.tune import Tune
from tests.browser.player import Player, link_to
from tests.browser.studio import SPY
from tests.drawings import BEYOND, FENCE, FENCE_MINES


def without_music(visit):
    """A player on the Settings screen, who has turned the music down so that every note belongs to a cue."""
    player = Player(visit(script=SPY, sound=True))
    player.click("Settings")
    player.page.wait_for_function("audio.notes.some(note => note.ahead > 2)")
    player.page.get_by_role("slider", name="Music").fill("0")
    heard(player)
    return player


def heard(player):
    """The notes started since the last call, each as its sample's length and the speed that it is played at."""
    player.settle()
    return [(note["seconds"], note["rate"]) for note in player.page.evaluate("audio.notes.splice(0)")]


def notes_of(cue, tune):
    notes = tune.notes(cue)
    return [pytest.approx((note.instrument.seconds, hertz(note.step) / note.instrument.hertz)) for note in notes]


def test_each_event_starts_its_own_cue(visit):
    player, tune, sounded = without_music(visit), Tune(), set()

    def expect_cue(cue, act, *arguments):
        act(*arguments)
        assert heard(player) == notes_of(cue, tune), cue
        sounded.add(cue)

    expect_cue(Cue.SELECT, player.click, "Back to Main Menu")

    player.open(link_to(FENCE, "hex"))
    expect_cue(Cue.FLOOD, player.dig, 0)
    expect_cue(Cue.DIG, player.dig, BEYOND[0])
    for cell in BEYOND[1:5]:
        expect_cue(Cue.FLAG, player.flag, cell)
    expect_cue(Cue.REFUSED, player.flag, BEYOND[5])
    expect_cue(Cue.UNFLAG, player.flag, BEYOND[1])
    expect_cue(Cue.DEFEAT, player.dig, FENCE_MINES[0])

    player.open(link_to(FENCE, "extreme"))
    expect_cue(Cue.MISS, player.flag, BEYOND[0])
    for mine in FENCE_MINES[:-1]:
        expect_cue(Cue.DEFUSE, player.flag, mine)
    expect_cue(Cue.VICTORY, player.flag, FENCE_MINES[-1])

    # This field allows ten seconds in all, so the countdown begins with the first move.
    player.open(link_to("S..* ....", "extreme", limit="time"))
    player.dig(0)
    flood = notes_of(Cue.FLOOD, tune)
    player.page.wait_for_function("count => audio.notes.length > count", arg=len(flood))
    assert heard(player)[: len(flood) + 1] == flood + notes_of(Cue.TICK, tune)
    assert sounded | {Cue.TICK} == set(Cue)


def test_mute_starts_no_cue_and_is_remembered_with_the_volumes(visit):
    player = without_music(visit)
    page = player.page
    page.get_by_role("slider", name="Effects").fill("35")
    player.open(link_to(FENCE))
    player.click("Mute")
    heard(player)
    player.dig(0)
    player.expect_status("playing")
    assert heard(player) == []
    page.wait_for_function("audio.contexts[0].state === 'suspended'")

    player.tab.reload()
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    player.click("Settings")
    expect(page.get_by_role("slider", name="Effects")).to_have_value("35")
    expect(page.get_by_role("slider", name="Music")).to_have_value("0")
    player.open(link_to(FENCE, "hex"))
    player.dig(0)
    player.expect_status("playing")
    assert (heard(player), page.evaluate("audio.contexts.length")) == ([], 0)

    player.keys("m")
    page.wait_for_function("audio.loaded()")
    player.flag(BEYOND[0])
    assert heard(player) == notes_of(Cue.FLAG, Tune())


def test_music_begins_with_the_first_move_stops_in_a_hidden_page_and_outlives_a_dead_context(visit):
    player = Player(visit(link_to(FENCE), script=SPY, sound=True))
    assert player.page.evaluate("audio.contexts.length") == 0
    player.dig(0)
    player.page.wait_for_function("audio.notes.some(note => note.ahead > 2)")
    player.hide()
    player.page.wait_for_function("audio.contexts[0].state === 'suspended'")
    heard(player)
    player.hide(False)
    player.page.wait_for_function("audio.contexts[0].state === 'running' && audio.notes.length")

    # As on iOS after a switch of apps: it says that it runs, but its clock stands still.
    player.page.evaluate("() => { Object.defineProperty(audio.contexts[0], 'currentTime', {value: 1}) }")
    player.page.wait_for_function("audio.contexts[0].state === 'closed' && audio.rooms[1]?.buffer")
    heard(player)
    player.page.wait_for_function("audio.contexts[1].state === 'running' && audio.notes.length")


def test_the_game_plays_in_a_browser_with_no_audio(visit):
    player = Player(visit(link_to(FENCE)))
    player.flag(FENCE_MINES[0])
    player.click("Mute", "Mute")
    player.dig(0, *BEYOND)
    player.expect_status("won")
