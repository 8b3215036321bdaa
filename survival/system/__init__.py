"""The computer that Survival runs on: its environment, data folder, database, log and terminal."""
