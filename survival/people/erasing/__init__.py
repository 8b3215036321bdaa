"""Erasing one person from a room."""
