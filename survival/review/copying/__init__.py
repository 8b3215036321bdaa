"""“Open a room like this”."""
