"""Rounds: their clock, their tables and their history, whichever game is played."""
