"""Stand-ins for the page and its board, which note what the command router asks of them."""

from game.app.input.page_protocols import Focus
from game.cli.words.catalogue import english


class FakeBoard:
    def __init__(self, move_maker):
        self.move_maker, self.page = move_maker, None
        self.turned, self.out_of_view, self.asked = False, set(), []

    def focus(self):
        self.page.focused, self.page.board = Focus.BOARD, self

    def shows(self, cell):
        return cell not in self.out_of_view

    def scroll_to(self, cell):
        self.out_of_view.discard(cell)

    def zoom(self, factor):
        self.asked.append(factor)

    def fit(self):
        self.asked.append("fit")


class FakePage:
    def __init__(self, board):
        board.page = self
        self.focused, self.board, self.dialog, self.asked = Focus.BOARD, board, False, []
        self.editor = None

    def focus(self):
        return self.focused

    def focused_board(self):
        return self.board if self.focused is Focus.BOARD else None

    def focused_editor(self):
        return self.editor

    def has_dialog(self):
        return self.dialog

    def close_dialog(self):
        self.dialog = False

    def step_focus(self, direction, wraps=False):
        self.asked.append(f"step {direction}")

    def press_focused(self):
        self.asked.append("press")

    def adjust(self, steps):
        return self._if_on(Focus.SLIDER, f"adjust {steps}")

    def choose_neighbour(self, step):
        return self._if_on(Focus.RADIO, f"choose {step}")

    def focus_result(self):
        self.asked.append("result")

    def speak(self, message):
        self.asked.append(english(message))

    def _if_on(self, focus, deed):
        if self.focused is focus:
            self.asked.append(deed)
        return self.focused is focus

    def run_on_screen(self, command):
        return False
