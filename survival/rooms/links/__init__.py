"""Who may come into a room: its secret links and its co-facilitators."""
