"""Files, the clipboard and the share sheet. Only `drop_and_paste` is imported at start-up."""
