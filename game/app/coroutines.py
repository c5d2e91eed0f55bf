"""Runs `async` functions that wait for the database or a file.

Unlike asyncio, this resumes a function inside the callback that it waited for. An error therefore reaches the page as
any other does, and a test decides exactly when each answer comes.
"""

from collections.abc import Callable, Coroutine, Generator
from functools import partial
from types import coroutine
from typing import Any

Question = Callable[[Callable[[Any], None], Callable[[BaseException], None]], object]
"""It is given two callbacks, and later calls one of them: the first with the answer, or the second with an error."""


@coroutine
def answer_to(question: Question) -> Generator[Question, Any, Any]:
    return (yield question)


def run_coroutine(started: Coroutine[Any, Any, object]) -> None:
    """Returns as soon as it first has to wait."""

    def resume(how: Callable[[Any], Question], value: object) -> None:
        try:
            question = how(value)
        except StopIteration:
            return
        question(partial(resume, started.send), partial(resume, started.throw))

    resume(started.send, None)
