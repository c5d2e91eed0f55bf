"""Fields and replays as ms_toollib takes them. It is the community's reference, and the tests' oracle."""

import ms_toollib


def board_of(layout):
    numbers, width = [-1 if cell in layout.mines else clue for cell, clue in enumerate(layout.clues)], layout.grid.width
    return [numbers[first : first + width] for first in layout.grid.cells[::width]]


def parsed_evf(data):
    video = ms_toollib.EvfVideo(raw_data=data)
    video.parse()
    return video


def played_evf(data):
    """The replay, played to its end. That marks every win as fair and official, whatever the file says."""
    video = parsed_evf(data)
    video.analyse()
    video.current_time = 1e8
    return video
