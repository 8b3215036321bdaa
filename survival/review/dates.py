"""The log's times as dates, and as the files spell them."""

from datetime import UTC, datetime, timedelta

from survival.engine.log import Millis

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def moment(at: Millis) -> datetime:
    return EPOCH + timedelta(milliseconds=at)


def timestamp(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
