"""A finished round of Knock 'm Down, revealed from its log alone."""

from knockmdown.debrief.report import explain

__all__ = ["explain"]
