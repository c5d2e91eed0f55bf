from game.app.input.clicks import PointerClicks


def pressed(will_click, on_board=True):
    clicks = PointerClicks()
    clicks.press(on_board)
    clicks.release(5000, will_click)
    return clicks


def test_a_press_on_a_board_accounts_for_one_click_that_follows_soon():
    clicks = pressed(will_click=True)
    assert [clicks.claim_click(5001), clicks.claim_click(5002)] == [True, False]
    assert not pressed(will_click=True).claim_click(6000)


def test_a_right_click_accounts_for_a_menu_and_no_click():
    clicks = pressed(will_click=False)
    assert (clicks.claims_menu(5001), clicks.claim_click(5001)) == (True, False)


def test_a_press_elsewhere_accounts_for_nothing():
    clicks = pressed(will_click=True, on_board=False)
    assert (clicks.claims_menu(5001), clicks.claim_click(5001)) == (False, False)


def test_all_that_comes_during_a_press_is_its_own():
    clicks = PointerClicks()
    clicks.press(on_board=True)
    assert [clicks.claims_menu(9000), clicks.claim_click(9000), clicks.claim_click(9001)] == [True] * 3
