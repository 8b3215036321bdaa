"""Facilitators: the first sign-in, invitations and tokens."""
