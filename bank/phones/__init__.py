"""Survival on phones, where the server knows every hand."""
