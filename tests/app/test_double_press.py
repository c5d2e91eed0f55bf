from game.app.double_press import DoublePressGuard, PointerPress

FIRST = PointerPress((50, 50), "a button")


def test_a_press_is_remembered_for_a_short_time_or_until_the_player_aims_afresh():
    guard = DoublePressGuard()
    assert guard.just_before(0) is None
    guard.note(FIRST, 1000)
    assert [guard.just_before(made_at) for made_at in (999, 1000, 1399, 1400)] == [None, FIRST, FIRST, None]
    guard.forget()
    assert guard.just_before(1100) is None


def test_a_press_that_was_made_before_a_slow_screen_came_is_a_repeat():
    guard = DoublePressGuard()
    guard.note(FIRST, 1000, done_at=3000)
    assert [guard.just_before(made_at) for made_at in (1150, 2500, 3399, 3400)] == [FIRST, FIRST, FIRST, None]


def test_a_finger_repeats_a_press_from_further_off_than_a_mouse_but_not_after_a_drag():
    assert [FIRST.is_near((60, 50), finger) for finger in (True, False)] == [True, False]
    assert not FIRST.is_near((50, 200))
