"""A card to print for each person, with their personal code."""
