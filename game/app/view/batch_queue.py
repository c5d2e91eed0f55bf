"""Work on more cells than one frame has time for."""

from collections.abc import Callable, Sequence


class BatchQueue:
    """Hands the cells to `work` a batch a frame: the latest lot first, in its order, and each cell once."""

    def __init__(
        self, later: Callable[[Callable[[], object]], None], work: Callable[[list[int]], None], batch: int
    ) -> None:
        self._later, self._work, self._batch = later, work, batch
        self._waiting: dict[int, None] = {}
        self._due = False

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __contains__(self, cell: int) -> bool:
        return cell in self._waiting

    def add(self, cells: Sequence[int]) -> None:
        for cell in self._waiting.keys() & cells:
            del self._waiting[cell]
        self._waiting.update(dict.fromkeys(reversed(cells)))
        self._call_back()

    def clear(self) -> None:
        self._waiting.clear()

    def _call_back(self) -> None:
        if self._waiting and not self._due:
            self._due = True
            self._later(self._run)

    def _run(self) -> None:
        self._due = False
        if self._waiting:
            self._work([self._waiting.popitem()[0] for _ in range(min(self._batch, len(self._waiting)))])
        self._call_back()
