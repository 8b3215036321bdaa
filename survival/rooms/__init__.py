"""The game-neutral engine: a room is an append-only log of events."""
