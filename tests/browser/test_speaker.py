"""The speaker alone, on a live AudioContext: when it opens, stops and recovers, and what it leaves behind."""

import pytest

from tests.browser.player import Player
from tests.browser.studio import SPY, open_studio


@pytest.fixture(scope="module")
def shared_studio(chromium, site_files):
    with open_studio(chromium, site_files) as studio:
        studio.page.evaluate(SPY)
        yield studio


@pytest.fixture
def studio(shared_studio):
    """With a new `speaker` in Python. The last test's is muted, and the spy has forgotten it."""
    shared_studio.python("speaker = Speaker()")
    yield shared_studio
    shared_studio.python("speaker.set_volumes(0, 0, True)")
    shared_studio.page.evaluate("async () => { await Promise.all(audio.contexts.map(c => c.close())); audio.forget() }")
    assert not shared_studio.problems()


def start(studio, effects=70, music=40):
    studio.python(f"speaker.set_volumes({effects}, {music}, False)")
    studio.page.mouse.click(5, 5)
    studio.page.wait_for_function("audio.loaded()")


def wait_for_state(studio, state):
    studio.page.wait_for_function("state => audio.contexts[0].state === state", arg=state)


def notes_started_by(studio, code):
    return studio.python(f"before = len(js.audio.notes)\n{code}\nlen(js.audio.notes) - before")


def let_the_speaker_tick(studio):
    """Timers fire in order, so any that the speaker has set fire before this longer one."""
    studio.page.evaluate("new Promise(resolve => setTimeout(resolve, 300))")


def test_audio_opens_after_the_first_gesture_and_music_is_scheduled_ahead(studio):
    studio.python("speaker.set_volumes(70, 40, False); speaker.play(Cue.DIG)")
    let_the_speaker_tick(studio)
    assert studio.page.evaluate("audio.contexts.length") == 0
    studio.page.keyboard.press("a")
    studio.page.wait_for_function("audio.notes.some(note => note.ahead > 2)")
    assert studio.page.evaluate("audio.contexts.length") == 1


def test_a_muted_speaker_opens_no_audio_until_it_is_unmuted(studio):
    studio.python("speaker.set_volumes(70, 40, True)")
    studio.page.mouse.click(5, 5)
    let_the_speaker_tick(studio)
    assert studio.page.evaluate("audio.contexts.length") == 0
    studio.python("speaker.set_volumes(70, 40, False)")
    studio.page.wait_for_function("audio.notes.length")


def test_nothing_is_scheduled_at_zero_or_when_muted(studio):
    start(studio, music=0)
    let_the_speaker_tick(studio)
    assert studio.page.evaluate("audio.notes.length") == 0
    assert notes_started_by(studio, "speaker.play(Cue.DIG)") == 1
    assert notes_started_by(studio, "speaker.set_volumes(0, 40, False); speaker.play(Cue.DIG)") == 0
    assert notes_started_by(studio, "speaker.set_volumes(70, 40, True); speaker.play(Cue.DIG)") == 0
    wait_for_state(studio, "suspended")


def test_a_hidden_page_is_silent_and_the_music_returns_with_it(studio):
    start(studio)
    Player(studio).hide()
    assert notes_started_by(studio, "speaker.play(Cue.DIG)") == 0
    wait_for_state(studio, "suspended")
    before = studio.page.evaluate("audio.notes.length")
    Player(studio).hide(False)
    wait_for_state(studio, "running")
    studio.page.wait_for_function("before => audio.notes.length > before", arg=before)


def test_a_gesture_ends_an_interruption_and_cues_have_not_piled_up(studio):
    start(studio, music=0)
    studio.page.evaluate("audio.contexts[0].suspend()")
    assert notes_started_by(studio, "for _ in range(10): speaker.play(Cue.DIG)") == 0
    studio.page.mouse.click(5, 5)
    wait_for_state(studio, "running")
    let_the_speaker_tick(studio)
    assert studio.page.evaluate("audio.notes.length") <= 1
    assert notes_started_by(studio, "speaker.play(Cue.DIG)") == 1


def test_finished_notes_are_freed(studio):
    start(studio, music=0)
    started = notes_started_by(studio, "for _ in range(50): speaker.play(Cue.FLAG); speaker.play(Cue.MISS)")
    studio.page.wait_for_function("started => audio.ended === started", arg=started)
    lingering = 4  # The runtime may hold on to the last few objects that it handled.
    for _ in range(20):
        studio.page.request_gc()
        kept = studio.page.evaluate("audio.nodes.slice(-400).filter(node => node.deref()).length")
        if kept <= lingering:
            break
        let_the_speaker_tick(studio)
    assert started == 200
    assert kept <= lingering


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        ("window", "AudioContext"),
        ("window", "OfflineAudioContext"),
        ("BaseAudioContext.prototype", "createConvolver"),
        ("BaseAudioContext.prototype", "createBufferSource"),
        ("AudioContext.prototype", "resume"),
    ],
)
def test_audio_that_throws_does_no_harm(studio, owner, name):
    studio.page.evaluate(
        f"""() => {{
            const working = {owner}.{name};
            window.refusals = 0;
            window.mend = () => {{ {owner}.{name} = working }};
            {owner}.{name} = function () {{ refusals++; throw new DOMException("No audio", "NotSupportedError") }};
        }}"""
    )
    studio.python("speaker.set_volumes(70, 40, False); speaker.wake()")
    studio.page.wait_for_function("refusals")
    studio.python("for cue in Cue: speaker.wake(); speaker.play(cue)")
    studio.python("speaker.set_volumes(70, 40, True)")
    studio.page.evaluate("mend()")
    assert not studio.problems()
