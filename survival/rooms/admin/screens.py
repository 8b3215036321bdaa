"""What names a room on every screen."""

from typing import Self

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForEveryone, Onlooker


class Heading(ForEveryone):
    code: str
    title: str

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(code=snapshot.directory.code, title=snapshot.directory.title)
