"""Afterwards: history, debriefs, replay, exports and imports."""
