"""Something to tell the player, as data. Only `game.text` turns it into words."""


class Message:
    """The id of an entry in the catalogue, and the values that fill it.

    A value is a number, a bool, None, text, a cell's address, a mark, another message, or a list of those. Write the
    id out in the call, where the catalogue's test can find it.

    >>> Message("cells-opened", count=12)
    Message('cells-opened', count=12)
    """

    __slots__ = ("id", "values")

    def __init__(self, message_id: str, /, **values: object) -> None:
        self.id = message_id
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __repr__(self) -> str:
        values = "".join(f", {name}={value!r}" for name, value in self.values.items())
        return f"Message({self.id!r}{values})"


def sentences(*parts: Message | None) -> Message:
    """Whole sentences, one after another. A part that is None is left out."""
    return Message("sentences", parts=[part for part in parts if part])
