"""Rulebooks as people meet them: the puzzles, their files, and their explanations."""
