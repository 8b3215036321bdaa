"""A room's list of people, and its groups."""
