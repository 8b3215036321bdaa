"""Typed text is stored under a key, so that overwriting the key erases it."""
