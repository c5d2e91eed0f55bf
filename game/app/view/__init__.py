"""What the player is shown of a game, as plain values: cells, counters, titles, advice and the camera."""
