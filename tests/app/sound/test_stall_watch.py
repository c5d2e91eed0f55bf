from game.app.sound.stall_watch import StallWatch


def replacements(watch, readings):
    return [place for place, reading in enumerate(readings) if watch.needs_new_context(reading)]


def test_a_clock_that_is_slow_to_start_is_kept_and_one_that_stands_for_a_second_is_not():
    assert replacements(StallWatch(), [0, 0, 0, 0, 0.2, 0.4, 0.4, 0.4, 0.4, 0.4, 0, 0.2]) == [9]


def test_where_no_clock_ever_runs_it_gives_up_until_sound_is_next_wanted():
    watch = StallWatch()
    assert len(replacements(watch, [0] * 100)) == 3
    watch.restart()
    assert replacements(watch, [0] * 5) == [4]


def test_each_new_stall_is_mended():
    assert len(replacements(StallWatch(), [0, 1, 1, 1, 1, 1] * 10)) == 10
