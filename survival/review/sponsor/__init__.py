"""The report for whoever paid for the workshop."""
