"""The script of the guided rehearsal: its agenda, and one module for each hard moment."""
