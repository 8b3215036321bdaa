"""The report's chapters, stored so that reading them needs no fold. All of it can be rebuilt."""
