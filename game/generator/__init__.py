"""Laying mines, at random or so that no guess is needed."""
