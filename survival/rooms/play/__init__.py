"""Migration 0003 imports from here, and a released migration is never edited."""
