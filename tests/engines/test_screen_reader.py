"""A cell's own accessibility action, which Firefox lets a test perform as a screen reader would."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import link_to
from tests.drawings import FENCE

_ACT = """
const service = Cc["@mozilla.org/accessibilityService;1"].getService(Ci.nsIAccessibilityService);
window.keptAlive = service;
const find = (part) => part.role === Ci.nsIAccessibleRole.ROLE_GRID_CELL && part.name?.endsWith(arguments[0])
    ? part
    : Array.from({ length: part.childCount }, (_, index) => find(part.getChildAt(index))).find(Boolean);
const root = service.getAccessibleFor(document), cell = root && find(root);
if (cell?.actionCount) cell.doAction(0);
return Boolean(cell?.actionCount);
"""


@pytest.mark.parametrize("engine", ["firefox"], scope="session")
def test_a_cells_action_digs_or_flags_that_cell_once(visitor):
    def act(place):
        with visitor.driver.context(visitor.driver.CONTEXT_CHROME):
            WebDriverWait(visitor.driver, 30, 0.1).until(lambda driver: driver.execute_script(_ACT, place))

    visitor.open(link_to(FENCE))
    act("row 1, column 1")
    visitor.expect_status("playing")
    flooded = visitor.cells("[data-state=open]")
    act("row 1, column 5")
    visitor.expect_cell(4, "open")
    visitor.click("Flag Mode")
    act("row 2, column 4")
    visitor.expect_cell(9, "flag")
    assert visitor.cells("[data-state=open]") == sorted([*flooded, 4])
    assert visitor.cells("[data-state=flag]") == [9]
