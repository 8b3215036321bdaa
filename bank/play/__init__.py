"""A round of Survival in play: its state, its rules, its views and its bots."""
