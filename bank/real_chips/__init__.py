"""Survival with real chips, where a banker keeps a record and nobody's hand is known."""
