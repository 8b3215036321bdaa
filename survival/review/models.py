"""Django finds an app's models here."""

from survival.review.series.models import Filing
from survival.review.sponsor.models import SponsorReport

__all__ = ["Filing", "SponsorReport"]
