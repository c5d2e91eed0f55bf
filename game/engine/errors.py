"""The one error that a player is meant to read."""

from game.engine.message import Message


class BadInput(ValueError):
    """A link, file or setting that cannot be used. Its arguments make a `Message` that names the cause."""

    def __init__(self, message_id: str, /, **values: object) -> None:
        self.message = Message(message_id, **values)
        super().__init__(self.message)


def quoted(text: str, limit: int = 24) -> Message:
    """Text from a player or a file, cut short and made printable so that a message can quote it."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return Message("quoted", text=shown, shortened=len(text) > limit)
