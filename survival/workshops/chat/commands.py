"""Chatting, and moderating what players type."""
