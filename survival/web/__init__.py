"""What every page shares: the visitor's address, static files, translations and rate limits."""
