"""Which screen shows, and the state of those that have some."""
