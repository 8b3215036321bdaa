"""The findings that lead the sponsor's report: proposing them, and putting them in words."""
