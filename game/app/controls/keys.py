"""The names that a keystroke goes by in the bindings: what is printed on its key, or the key's place."""

from typing import NamedTuple

from game.engine.message import Message

_MODIFIERS = ("Shift", "Control", "Alt", "Meta", "OS", "CapsLock", "Fn")
_BROWSERS_OWN = ("Tab", "F1", "F3", "F5", "F6", "F7", "F10", "F11", "F12", "ContextMenu")
_SHIFT = "Shift+"
_SHARE_A_KEY = {"=": "+", "_": "-"}
_LABELS = {
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "-": "−",
    # Version 1 bound these by their places.
    "Backquote": "`",
    "Minus": "−",
    "Equal": "+",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
}


class Keystroke(NamedTuple):
    code: str
    """Where the key is."""
    key: str
    """What is printed on it."""
    shift: bool = False
    shortcut: bool = False
    """Ctrl, Alt or Meta is down."""

    @property
    def is_modifier(self) -> bool:
        """An accent counts as one: it only changes the next key."""
        return self.code.startswith(_MODIFIERS) or self.key == "Dead"

    @property
    def is_browsers(self) -> bool:
        return self.shortcut or self.code in _BROWSERS_OWN

    @property
    def name(self) -> str:
        """The name that a new binding gets: what is printed on the key or, if it types nothing, its place."""
        return self._shifted(next(iter(self._printed), self._place))

    @property
    def exact_names(self) -> list[str]:
        """The names of just this keystroke, best first. The place comes first, so WASD stay together on any layout."""
        return [self._shifted(name) for name in (self._place, *self._printed)]

    @property
    def names(self) -> list[str]:
        """Every name that it answers to, best first. Shift gets at a letter that lies on one of WASD's places."""
        return [*self.exact_names, *self._printed, self._place] if self.shift else self.exact_names

    @property
    def _place(self) -> str:
        return "Enter" if self.code == "NumpadEnter" else self.code or self.key

    @property
    def _printed(self) -> list[str]:
        if len(self.key) != 1 or self.key.isspace():
            return []
        if self.code.startswith("Key") and not self.key.isascii():
            return [self.code.removeprefix("Key")]  # Keyboards for other alphabets show the Latin letter too.
        sign = self.key.upper() if len(self.key.upper()) == 1 else self.key
        digit = self.code.removeprefix("Digit") if self.code.startswith("Digit") else ""  # AZERTY needs Shift for it.
        return list(dict.fromkeys(filter(None, [sign, _SHARE_A_KEY.get(sign), digit])))

    def _shifted(self, name: str) -> str:
        """Shift is no part of a symbol's name: many keyboards need it to type the symbol at all."""
        is_symbol = len(name) == 1 and not name.isalpha()
        return _SHIFT + name if self.shift and not is_symbol else name


def key_label(name: str) -> Message:
    key = name.removeprefix(_SHIFT)
    return Message("key", key=_LABELS.get(key, key.removeprefix("Key").removeprefix("Digit")), shift=key != name)
