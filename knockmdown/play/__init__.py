"""A round of Knock 'm Down in play: its state, its rules, its views and its bots."""
