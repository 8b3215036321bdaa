"""Agendas: their steps, a room’s way through them, and a facilitator’s library."""
