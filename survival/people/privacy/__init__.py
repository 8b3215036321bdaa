"""What people are told before they give their name, and what they must agree to."""

from survival.people.privacy.notices import Notice, operators_notice, what_is_kept

__all__ = ["Notice", "operators_notice", "what_is_kept"]
