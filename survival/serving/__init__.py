"""Running the server: its port, its Daphne workers and their supervisor."""
