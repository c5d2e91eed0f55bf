"""The error for what only the command can get wrong."""


class CommandError(Exception):
    """A bad argument or a failed build. Its text names the cause, in one line of English."""
