"""A facilitator's saved lists of people, and reading them as they arrive."""
