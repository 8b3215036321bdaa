"""The ways into a room: by a name, a name card, a personal code or a link."""
