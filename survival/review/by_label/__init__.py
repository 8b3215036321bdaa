"""Compared rooms summed up by their labels."""
