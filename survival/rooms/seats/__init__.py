"""Who is in the room: joining, names, sitting out, removal and moving to a new phone."""
