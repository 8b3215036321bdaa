"""Rooms that belong together, and the labels that tell them apart."""
