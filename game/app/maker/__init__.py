"""The puzzle maker: drawing a puzzle, checking it, and making it fair."""
