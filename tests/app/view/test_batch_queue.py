from game.app.view.chunks import BatchQueue


class Desk:
    def __init__(self, batch):
        self.due, self.batches = [], []
        self.backlog = BatchQueue(self.due.append, self.batches.append, batch)

    def frame(self):
        [callback] = self.due
        self.due.clear()
        callback()


def test_cells_are_handed_over_a_batch_a_frame_in_order():
    desk = Desk(2)
    desk.backlog.add([5, 3, 9])
    assert desk.backlog
    assert not desk.batches
    desk.frame()
    desk.frame()
    assert desk.batches == [[5, 3], [9]]
    assert not desk.backlog
    assert not desk.due


def test_new_cells_go_ahead_of_old_ones_and_none_comes_twice():
    desk = Desk(10)
    desk.backlog.add([1, 2, 3])
    desk.backlog.add([7, 2, 8])
    desk.frame()
    assert desk.batches == [[7, 2, 8, 1, 3]]


def test_cleared_cells_are_never_handed_over():
    desk = Desk(10)
    desk.backlog.add([1, 2])
    desk.backlog.clear()
    desk.frame()
    desk.backlog.add([])
    assert not desk.batches
    assert not desk.due
