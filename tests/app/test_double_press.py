from game.app.double_press import DoubleKeyGuard, DoublePressGuard, PointerPress

FIRST = PointerPress((50, 50), "a button")


def test_a_repeat_is_a_quick_press_on_the_same_spot():
    guard = DoublePressGuard()
    assert not guard.repeated((0, 0), 0, finger=True)
    guard.begin(FIRST)
    guard.end((50, 50), 1000, now=1000)
    assert [guard.repeated((60, 50), 1200, finger) for finger in (True, False)] == [FIRST, None]
    assert [guard.repeated((50, 50), now, finger=False) for now in (1399, 1400)] == [FIRST, None]


def test_a_press_that_was_made_before_a_slow_screen_came_is_a_repeat():
    guard = DoublePressGuard()
    guard.begin(FIRST)
    guard.end((50, 50), 1000, now=3000)
    repeats = [guard.repeated((50, 50), made_at, finger=True) for made_at in (1150, 2500, 3399, 3400)]
    assert repeats == [FIRST, FIRST, FIRST, None]


def test_a_drag_is_not_half_of_a_double_press():
    guard = DoublePressGuard()
    guard.begin(FIRST)
    guard.end((50, 200), 1000, now=1000)
    assert not guard.repeated((50, 50), 1001, finger=True)


def test_a_keys_guard_ends_with_time_or_a_step_of_the_cursor():
    guard = DoubleKeyGuard()
    guard.start(1000)
    assert [guard.blocks(now) for now in (1399, 1400)] == [True, False]
    guard.lift()
    assert not guard.blocks(1100)
