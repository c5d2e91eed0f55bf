"""IndexedDB and Web Locks, in each engine."""

from tests.browser.player import link_to
from tests.drawings import FENCE, FENCE_MINES


def test_a_finished_game_moves_into_the_database_and_is_there_after_a_reload(visitor):
    visitor.open(link_to(FENCE))
    visitor.dig(0, 5)
    visitor.expect_status("won")
    visitor.wait("return !Object.keys(localStorage).some((key) => key.startsWith('fairsweep:result:'))")
    visitor.reload()
    visitor.click("Records")
    visitor.expect_screen("records")
    visitor.outwait_double_click()
    visitor.click("History")
    visitor.wait("return document.querySelector('#history-games li')?.innerText.includes('Won in')")
    assert visitor.text("#alert") == ""


def test_a_second_window_takes_a_game_over_from_the_first(visitor, site):
    driver, first = visitor.driver, visitor.driver.current_window_handle
    visitor.open(link_to(FENCE))
    visitor.dig(0)
    visitor.flag(FENCE_MINES[0])
    visitor.wait("return navigator.locks.query().then(({held}) => held.length)")

    driver.switch_to.new_window("window")
    try:
        driver.get(site.url)
        visitor.wait_ready()
        visitor.click("Continue")
        visitor.expect_status("playing")
        assert (visitor.cells("[data-state=flag]"), visitor.problems()) == ([FENCE_MINES[0]], "")
    finally:
        driver.close()
        driver.switch_to.window(first)
    visitor.wait("return document.getElementById('pause').innerText.includes('Another tab has taken this game over')")
