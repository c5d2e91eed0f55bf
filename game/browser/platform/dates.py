"""The calendar, in the player's time zone."""

from datetime import date

from game.browser.platform.dom import window


def local_date() -> date:
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def ms_to_midnight() -> int:
    now = window.Date.new()
    return int(window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime())


def utc_offset(epoch_ms: int) -> int:
    """In minutes east of Greenwich."""
    return -int(window.Date.new(float(epoch_ms)).getTimezoneOffset())
