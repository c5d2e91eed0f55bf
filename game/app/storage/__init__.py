"""What is kept on the device: settings, unfinished games, the library of finished ones, and backups."""
