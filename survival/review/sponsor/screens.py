"""The client's colour and logo on the projector."""

from typing import Self

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForLargeScreens, Onlooker
from survival.review.sponsor.choices import Report


class Brand(Struct):
    accent: str
    # A digest of the logo, or empty.
    logo: str


class BrandForLargeScreens(ForLargeScreens):
    brand: Brand | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        report = Report.of(snapshot.directory)
        if not report.choices.on_projector:
            return cls(brand=None)
        return cls(brand=Brand(accent=report.choices.accent, logo=report.logo))
