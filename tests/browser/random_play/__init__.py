"""Random play: what is seen of the page, what must be true of it, and the player who does anything at all."""
