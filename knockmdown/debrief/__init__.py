"""A finished round of Knock 'm Down, revealed from its log alone."""
