"""The short code with which a person comes back in another browser."""
