from game.app.input.resting_hand import RestingHand


def test_a_touch_is_a_finger_until_a_pen_lands_and_the_hands_until_it_lifts():
    hand = RestingHand()
    hand.touch_lands(1, 0, is_first=True)
    assert not hand.owns(1)
    assert hand.pen_lands()
    hand.pen_lifts()
    assert (hand.owns(1), hand.pen_lands()) == (True, False)
    hand.touch_lifts(1, 5000)
    assert [hand.owns(1), hand.may_have_clicked(5010), hand.may_have_clicked(6000)] == [False, True, False]


def test_a_touch_is_the_hands_while_the_pen_is_down_or_hovers():
    hand = RestingHand()
    hand.pen_lands()
    hand.touch_lands(1, 9000, is_first=True)
    hand.pen_lifts()
    hand.touch_lands(2, 9100, is_first=False)
    assert (hand.owns(1), hand.owns(2)) == (True, False)
    assert hand.pen_hovers(9200)
    hand.touch_lands(3, 9300, is_first=False)
    hand.touch_lands(4, 9700, is_first=False)
    assert [hand.owns(touch) for touch in (2, 3, 4)] == [True, True, False]


def test_a_release_that_went_missing_is_forgotten():
    hand = RestingHand()
    hand.touch_lands(1, 0, is_first=True)
    hand.pen_hovers(10)
    hand.touch_lands(1, 2000, is_first=True)
    assert (hand.owns(1), hand.may_have_clicked(2000)) == (False, False)
