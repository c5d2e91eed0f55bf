"""What comes in as files and pastes, and what goes out as links, files and backups."""
