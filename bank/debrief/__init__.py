"""A finished round of Survival, explained from its log alone."""
