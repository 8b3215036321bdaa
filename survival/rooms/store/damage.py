"""A stored log that cannot be folded. Its room is set aside, and the others carry on."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError

from survival.engine.wording import Refusal

logger = logging.getLogger(__name__)


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("This room cannot be opened, because its record is damaged.")


@contextmanager
def reading_log(room_id: int) -> Iterator[None]:
    try:
        yield
    except DatabaseError:
        raise
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        logger.error("Room %s is set aside, because its log cannot be read (%s)", room_id, cause)
        raise Damaged from error
