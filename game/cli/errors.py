"""The error for faults that arise only in the command. Unlike `BadInput`, it is never translated."""


class CommandError(Exception):
    """A bad argument or a failed build. Its text names the cause, in one line of English."""
