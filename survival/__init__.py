"""Survival: the Django project, and all that both games share."""
