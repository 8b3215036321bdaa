"""A room as an append-only log of events, and what games and features are written against."""
