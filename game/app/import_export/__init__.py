"""Fields on their way in, as files and pastes, and on their way out, as links and files."""
