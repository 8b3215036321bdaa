"""A server for a whole team: its accounts, deactivating one, and handing over."""
