"""Draws a picture of a field as tiles."""
