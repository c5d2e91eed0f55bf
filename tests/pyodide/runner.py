"""Call the project's functions inside Pyodide, the very Python that the site ships."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def pyodide(checkout=Path(__file__).parents[2]):
    """Gives `call(function, *arguments)`. Arguments and results must survive JSON. Needs Node, and `npm ci`."""
    command = ["node", Path(__file__).with_name("serve.mjs"), checkout]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def call(function, *arguments):
            print(json.dumps([function.__module__, function.__name__, arguments]), file=node.stdin, flush=True)
            if not (line := node.stdout.readline()):
                raise RuntimeError("Pyodide stopped; its own message is on standard error.")
            return json.loads(line)

        yield call
