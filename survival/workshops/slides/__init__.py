"""What the screens can show besides a game and a question."""
