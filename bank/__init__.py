"""Survival, the game: chips and dominoes, traded at a bank."""
