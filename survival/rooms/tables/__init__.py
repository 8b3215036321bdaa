"""Seating a room at tables."""
