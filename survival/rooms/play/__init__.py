"""A room's state and what each role sees of it. Nothing here imports Django."""
