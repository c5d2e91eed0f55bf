"""Reading a board from a screenshot. `reader.py` has the steps in order."""
