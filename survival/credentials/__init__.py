"""All that lets someone in, and what ends it. `table.py` is the record, and the rest acts on it."""
