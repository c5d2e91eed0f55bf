"""Words: the catalogue of all that the game says, and the formatter that makes sentences of messages."""
