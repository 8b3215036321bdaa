"""Django finds an app's models here."""

from survival.review.sponsor.models import SponsorReport

__all__ = ["SponsorReport"]
