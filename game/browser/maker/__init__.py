"""The parts of the maker's screen."""
