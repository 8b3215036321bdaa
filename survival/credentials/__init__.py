"""What a new password, deactivation and a restore end, by `accounts/credential_kinds.py`."""
