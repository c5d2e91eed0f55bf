"""The data that the game keeps on the device and in backups: its shapes, checks and versions."""
