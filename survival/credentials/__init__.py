"""What a new password and a restore end, by the rules in `accounts/credential_kinds.py`."""
