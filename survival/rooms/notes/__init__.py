"""Notes: the facilitator’s own words to a seat, a table or everyone."""
