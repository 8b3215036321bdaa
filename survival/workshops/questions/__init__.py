"""Questions to the room, and their answers."""
