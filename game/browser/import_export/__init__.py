"""Files, the clipboard and the share sheet. Only `mount` is imported at start-up."""
