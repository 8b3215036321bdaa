"""Checking with one phone that a venue's network lets people reach this server."""
