"""Survival's pages that need no room."""
