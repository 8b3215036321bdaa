"""A finished round of Survival, explained from its log alone."""

from bank.debrief.report import explain

__all__ = ["explain"]
