"""Rooms as a server keeps and runs them, with their seats, tables, links and messages."""
