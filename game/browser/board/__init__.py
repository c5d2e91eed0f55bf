"""Boards in the page: their tiles, and the playable and read-only boards made of them."""
