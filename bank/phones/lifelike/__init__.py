"""Bots that play Survival as people might. Only `memory` reads the state of a round."""
