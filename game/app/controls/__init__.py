"""The commands that a player can give, and the keys and pad buttons that are bound to them."""
