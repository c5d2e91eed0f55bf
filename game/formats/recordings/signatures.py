"""Tells which replay format a file is in. It imports no reader, so it is cheap to run on every file that is opened."""

import re

MAX_BYTES = 4_000_000
"""A game of twenty minutes takes 340 kB."""
UNSUPPORTED = ("evfs", "mvf", "rawvf")

AVF_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
"""Width, height and mines."""
AVF_CUSTOM = 6
AVF_SUMMARY = re.compile(rb"(?s)([\x11\x7f]).\[[0-3]\|")
"""How the text after the mines begins. The group is the setting for question marks."""

_AVF_VERSIONS = (0, *range(35, 60))
"""Arbiter 0.52 writes 52, and Freesweeper 0."""
_LONGEST_HEAD = 2**17 + 100
"""The longest possible list of mines ends within this many bytes."""
_EVF_OLD_DATES = re.compile(rb"(?s)[\0-\x03].{13,1000}?\0\d{10,20}\0\d{10,20}\0")
_EVF_NEW_DATES = re.compile(rb"(?s)\x04.{15}[A-Z]{2}\0.{7}\0")
_MVF = re.compile(rb"(?s)\x11M|\0\0.{5}[\x01-\x0c][\0-\x1f]\x07[\xd0-\xff]")
"""The client's name, or in one variant two zeros and a date."""
_RAWVF = re.compile(rb"(?i)(\xef\xbb\xbf)?\s{0,100}RawVF_Version")
_RAWVF_EVENTS = re.compile(rb"(?i)\n(?:Events:\r?\n|-?\d{1,6}\.\d{2,3} (?:[lrm][cr]|mv) )-?\d{1,6}[. ]")
"""RAWVF's first line is optional, so this finds its events: their heading and a time, or a time, a button and an x."""
_EVFS_HEAD = re.compile(rb"(?s)\0..[^\0]{0,1000}\0\0...")
"""A version, the length of its checksums, and the name and the length of its first EVF replay."""
_RMV = re.compile(rb"(?s)\*rmv(\Z|.{0,5}\0)")
"""A text board's title could begin with “*rmv” too, but would have no zero byte after it."""


def format_of(data: bytes) -> str | None:
    """One of avf, rmv, evf, evfs, mvf and rawvf, even if the file is cut short or damaged. None if it is no replay."""
    after_mbf = _bytes_after_mbf(data)
    if after_mbf == b"":
        return None
    if _RMV.match(data):
        return "rmv"
    if _RAWVF.match(data) or _RAWVF_EVENTS.search(data, 0, _LONGEST_HEAD):
        return "rawvf"
    if (head := _EVFS_HEAD.match(data)) and _begins_as_evf(data[head.end() : head.end() + 10]):
        return "evfs"
    # EVF and AVF have no signature. A truncated file is known by its head, and one with a damaged head by its text.
    if _begins_as_evf(data) or _EVF_OLD_DATES.match(data) or _EVF_NEW_DATES.match(data):
        return "evf"
    if _begins_as_avf(data) or AVF_SUMMARY.search(data, 0, _LONGEST_HEAD):
        return "avf"
    if _MVF.match(data) or (after_mbf and _is_early_mvf(data, after_mbf)):
        return "mvf"
    return None


def _bytes_after_mbf(data: bytes) -> bytes | None:
    """What follows the whole MBF field that the data begins with, or None if it begins with none."""
    end = 4 + 2 * int.from_bytes(data[2:4])
    if 4 < end <= len(data) and max(data[4:end:2]) < data[0] and max(data[5:end:2]) < data[1]:
        return data[end:]
    return None


def _is_early_mvf(data: bytes, events: bytes) -> bool:
    """Before its version 0.97, MVF is an MBF field of a standard level, two settings, and events from second 0."""
    is_standard = (data[0], data[1], int.from_bytes(data[2:4])) in AVF_LEVELS.values()
    return is_standard and len(events) >= 64 and events[2] <= 1 and any(events[:64])


def _begins_as_avf(data: bytes) -> bool:
    if len(data) < 8 or data[0] not in _AVF_VERSIONS:
        return False
    if data[5] == AVF_CUSTOM:
        width, height, mines, first = data[6] + 1, data[7] + 1, int.from_bytes(data[8:10]), 10
    elif data[5] in AVF_LEVELS:
        (width, height, mines), first = AVF_LEVELS[data[5]], 6
    else:
        return False
    places = data[first : first + 2 * mines]
    inside = 0 not in places and max(places[::2], default=0) <= height and max(places[1::2], default=0) <= width
    return inside and mines < width * height


def _begins_as_evf(data: bytes) -> bool:
    """Whether the head is plausible: a version, flags with their spare bits clear, a field, a cell size and a mode."""
    if len(data) < 8 or data[0] > 8 or data[1] & 0b111:
        return False
    has_settings = data[0] >= 3
    if has_settings and data[2] & 0b11111:
        return False
    head = data[2 + has_settings : 9 + has_settings]
    return 0 < int.from_bytes(head[2:4]) < head[0] * head[1] and head[4] >= 5 and head[5:6] in (b"", b"\0")
