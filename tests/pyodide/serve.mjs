// Pyodide under Node, with a checkout on its path. Each line in names a function and its arguments; each line out
// is its result. Both are JSON.
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", process.argv[2]);
const call = pyodide.runPython(`
import importlib, json, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")

def call(line):
    module, function, arguments = json.loads(line)
    return json.dumps(getattr(importlib.import_module(module), function)(*arguments))

call
`);
for await (const line of createInterface({ input: process.stdin })) console.log(call(line));
