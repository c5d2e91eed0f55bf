"""What is kept on the device: versioned values, unfinished games and backups."""
