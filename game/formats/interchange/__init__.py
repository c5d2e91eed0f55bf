"""Links and files that people exchange, read as people really save and paste them."""
