"""Runs inside a warm page, in the place of its Python script. It starts the game, and stops it for the next test."""

import gc
import sys
import textwrap
from types import SimpleNamespace

import js
import pyodide.ffi
import pyodide_js

create_proxy = pyodide.ffi.create_proxy
callbacks = []


def create_stoppable_proxy(callback):
    """Every timer, listener and observer reaches the game through one of these."""
    callbacks.append(slot := [callback])
    return create_proxy(lambda *arguments: slot[0](*arguments) if slot else None)


def start(entry_script):
    exec(textwrap.dedent(entry_script), {})


def stop():
    """Only the browser layer keeps state in its modules, so the other layers need not be imported again."""
    while callbacks:
        callbacks.pop().clear()
    for name in [name for name in sys.modules if name.startswith("game.browser")]:
        del sys.modules[name]
    del sys.modules["game"].browser
    sys.path[:] = dict.fromkeys(sys.path)  # The loader adds the game's archive at each start.
    gc.collect()
    gc.disable()  # As it is when Python has just started.


pyodide.ffi.create_proxy = create_stoppable_proxy
js.warmPage.attach(create_proxy(SimpleNamespace(start=start, stop=stop, interpreter=pyodide_js)))
