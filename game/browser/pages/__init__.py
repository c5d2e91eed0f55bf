"""A module for each screen but the game's, and the switcher that shows one screen at a time."""
