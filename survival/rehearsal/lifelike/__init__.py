"""Lifelike bots in a room: whose turn it is, what they remember, and how they answer."""
