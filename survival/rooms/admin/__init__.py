"""The room as a whole: its code, its title and anonymising it."""
