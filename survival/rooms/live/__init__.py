"""Rooms as a worker runs them: commits, broadcasts, presence and heartbeats."""
