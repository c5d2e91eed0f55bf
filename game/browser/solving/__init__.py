"""The parts of the Solve My Board screen."""
