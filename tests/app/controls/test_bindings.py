import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.controls.bindings import DEFAULT_KEYS, DEFAULT_PAD
from game.app.controls.commands import Command, Device
from game.app.controls.keys import Keystroke
from game.app.input.prompts import prompts
from game.app.input.rebinding import BindingSlot
from game.cli.words.catalogue import english
from tests.app.rig import Rig
from tests.drawings import FENCE
from tests.memory_store import MemoryStore


@pytest.mark.parametrize(
    ("stroke", "command"),
    [
        (Keystroke("NumpadEnter", "Enter"), Command.DIG),
        (Keystroke("Space", " ", shift=True), Command.DIG),
        (Keystroke("Enter", "Enter", shift=True), Command.FLAG),
        (Keystroke("KeyW", "z"), Command.UP),  # AZERTY
        (Keystroke("KeyZ", "w"), None),
        (Keystroke("KeyJ", "h"), Command.HINT),  # Dvorak
        (Keystroke("KeyH", "d"), None),
        (Keystroke("KeyH", "\N{CYRILLIC SMALL LETTER ER}"), Command.HINT),
        (Keystroke("KeyF", "F", shift=True), Command.FLAG_MODE),
        (Keystroke("KeyW", "W", shift=True), Command.UP),
        (Keystroke("Equal", "="), Command.ZOOM_IN),
        (Keystroke("NumpadSubtract", "-"), Command.ZOOM_OUT),
        (Keystroke("BracketRight", "+"), Command.ZOOM_IN),  # German
        (Keystroke("Slash", "-"), Command.ZOOM_OUT),
        (Keystroke("Minus", "ß"), None),
        (Keystroke("Digit6", "-"), Command.ZOOM_OUT),  # AZERTY
        (Keystroke("Digit0", "à"), Command.FIT),
        (Keystroke("Quote", "-"), Command.ZOOM_OUT),  # Dvorak
        (Keystroke("Equal", "]"), None),
        (Keystroke("KeyS", "o"), Command.DOWN),
        (Keystroke("KeyS", "O", shift=True), Command.ODDS),
        (Keystroke("KeyR", "p"), Command.ODDS),
    ],
)
def test_movement_goes_by_place_and_the_rest_by_letter(stroke, command):
    assert DEFAULT_KEYS.command_for(stroke.names) is command


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULT_PAD.controls)), st.integers(0, 20).map(str)), max_size=12))
def test_rebinding_leaves_no_command_unbound_no_control_shared_and_survives_storage(changes):
    bindings = DEFAULT_PAD
    for command, control in changes:
        bindings = bindings.rebind(bindings.controls[command][0], control)
    controls = [control for bound in bindings.controls.values() for control in bound]
    assert len(set(controls)) == len(controls) == 17
    assert DEFAULT_PAD.overlaid(bindings.to_data()) == bindings


@pytest.fixture
def rig():
    rig = Rig()
    rig.said = []
    rig.app.rebinding.said.connect(lambda message: rig.said.append(english(message)))
    rig.app.rebinding.begin(BindingSlot(Device.KEYBOARD, Command.DIG, 0))
    return rig


def test_a_clash_is_swapped_explained_shown_and_undone(rig):
    assert rig.app.rebinding.take_key(Keystroke("Space", " "))
    assert rig.said[-1] == "Space is now Dig. It was Flag, which takes Enter in exchange."
    assert [
        tuple(map(english, pair)) for pair in prompts(Device.KEYBOARD, Rig(rig.store).app.settings.current, False)
    ] == [("Space", "Dig"), ("Enter", "Flag")]
    rig.app.rebinding.restore_defaults(Device.KEYBOARD)
    assert rig.app.settings.current.keys == DEFAULT_KEYS


def test_a_clash_with_a_key_bound_by_its_place_is_noticed(rig):
    rig.app.rebinding.take_key(Keystroke("KeyW", "w"))
    assert "It was Up" in rig.said[-1]


@pytest.mark.parametrize(
    "stroke", [Keystroke("Escape", "Escape"), Keystroke("F5", "F5"), Keystroke("KeyR", "r", shortcut=True)]
)
def test_escape_and_the_browsers_keys_bind_nothing(rig, stroke):
    assert rig.app.rebinding.take_key(stroke) is (stroke.code == "Escape")
    assert (rig.app.rebinding.slot, rig.app.settings.current.keys) == (None, DEFAULT_KEYS)


@pytest.mark.parametrize(
    ("stroke", "label"),
    [
        (Keystroke("Semicolon", "ö"), "Ö"),
        (Keystroke("Semicolon", ";"), ";"),
        (Keystroke("Minus", "ß"), "ß"),
        (Keystroke("Slash", "?", shift=True), "?"),
        (Keystroke("PageUp", "PageUp", shift=True), "Shift+PageUp"),
    ],
)
def test_a_key_is_named_by_what_is_printed_on_it(rig, stroke, label):
    rig.app.rebinding.take_key(stroke)
    keys = rig.app.settings.current.keys
    assert (english(keys.labels(Command.DIG)[0]), keys.command_for(stroke.names)) == (label, Command.DIG)


def test_keys_that_version_1_stored_keep_working():
    store = MemoryStore()
    keys = {"dig": ["Semicolon"], "hint": ["P"], "odds": ["O"], "zoom-in": ["Equal"], "zoom-out": ["Minus"]}
    store.set("fairsweep:settings", json.dumps({"version": 1, "data": {"keys": keys}}))
    bindings = Rig(store).app.settings.current.keys
    strokes = [
        Keystroke("Semicolon", "ö"),
        Keystroke("KeyP", "p"),
        Keystroke("BracketRight", "+"),
        Keystroke("Slash", "-"),
    ]
    commands = [Command.DIG, Command.HINT, Command.ZOOM_IN, Command.ZOOM_OUT]
    assert [bindings.command_for(stroke.names) for stroke in strokes] == commands
    assert english(bindings.labels(Command.DIG)[0]) == ";"


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD])
def test_defaults_are_restored_for_one_device_only(rig, device):
    rig.app.rebinding.take_key(Keystroke("KeyK", "k"))
    rig.app.rebinding.begin(BindingSlot(Device.GAMEPAD, Command.HINT, 0))
    rig.app.rebinding.take_button("19")
    rig.app.rebinding.restore_defaults(device)
    settings = rig.app.settings.current
    assert (settings.keys == DEFAULT_KEYS, settings.pad != DEFAULT_PAD) == (device is Device.KEYBOARD,) * 2


def test_shift_waits_for_its_key(rig):
    rig.app.rebinding.take_key(Keystroke("ShiftLeft", "Shift", shift=True))
    rig.app.rebinding.take_key(Keystroke("KeyK", "K", shift=True))
    assert [*map(english, rig.app.settings.current.keys.labels(Command.DIG))] == ["Shift+K", "Shift+Space"]


def test_a_pad_can_back_out_of_a_key_and_bind_a_button(rig):
    rig.app.rebinding.take_button("1")
    assert rig.said[-1] == "Nothing changed."
    rig.app.rebinding.begin(BindingSlot(Device.GAMEPAD, Command.HINT, 0))
    rig.app.rebinding.take_button("19")
    assert rig.said[-1] == "Button 19 is now Hint."


def rebind_pause(rig, letter):
    rig.app.rebinding.begin(BindingSlot(Device.KEYBOARD, Command.PAUSE, 0))
    rig.app.rebinding.take_key(Keystroke(f"Key{letter}", letter.lower()))
    return Rig(rig.store).app.settings.current.keys


@pytest.mark.parametrize(("taken", "kept"), ["OP", "PO"])
def test_pause_takes_a_spare_key_without_giving_escape_away(rig, taken, kept):
    keys = rebind_pause(rig, taken)
    assert (keys.controls[Command.PAUSE], keys.controls[Command.ODDS]) == ((taken,), (kept,))
    assert rig.said[-1] == f"{taken} is now Pause. It was Odds, which keeps {kept}."
    rig.open(FENCE).router.key(Keystroke("Escape", "Escape"))
    assert rig.session.paused


def test_pause_cannot_take_a_commands_only_key(rig):
    assert rebind_pause(rig, "H") == DEFAULT_KEYS
    assert rig.said[-1] == "H is the only key for Hint, and Escape cannot replace it. Give Hint another key first."


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        ({"pause": ["P"], "odds": ["O", "Escape"]}, {"pause": ["P"], "odds": ["O"]}),
        ({"pause": ["H"], "hint": ["Escape"]}, {}),
    ],
)
def test_an_escape_that_was_stored_for_another_command_is_taken_back(stored, kept):
    assert DEFAULT_KEYS.overlaid(stored).to_data() == DEFAULT_KEYS.to_data() | kept


@given(st.lists(st.tuples(st.sampled_from([Command.PAUSE, Command.ODDS, Command.HINT]), st.sampled_from("OPHKE\x1b"))))
def test_no_rebinding_gives_escape_away_or_leaves_a_command_without_a_key(changes):
    rebinding = Rig().app.rebinding
    for command, letter in changes:
        rebinding.begin(BindingSlot(Device.KEYBOARD, command, 0))
        rebinding.take_key(Keystroke("Escape", "Escape") if letter == "\x1b" else Keystroke(f"Key{letter}", letter))
        keys = rebinding.bindings(Device.KEYBOARD)
        names = [name for bound in keys.controls.values() for name in bound]
        assert keys.command_for(["Escape"]) in (None, Command.PAUSE)
        assert all(keys.controls.values())
        assert len(set(names)) == len(names)
