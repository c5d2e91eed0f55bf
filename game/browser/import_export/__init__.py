"""Files, the clipboard and the share sheet. Only `transfers` is imported at start-up."""
