"""Django finds an app's models here."""

from survival.review.series.models import Filing
from survival.review.sponsor.models import SponsorReport
from survival.review.stored.models import StoredChapter

__all__ = ["Filing", "SponsorReport", "StoredChapter"]
