"""Only a facilitator is shown a room's links."""

from collections.abc import Mapping, Sequence
from typing import Self

from msgspec.structs import replace

from survival.engine.directory import Link
from survival.engine.snapshot import Snapshot
from survival.engine.views import ForFacilitator, Onlooker
from survival.rooms.links.events import EndedLinks


class LinksForFacilitator(ForFacilitator):
    links: Sequence[Link]
    cohosts: Mapping[int, str]
    ended_links: Mapping[str, int]

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        links = snapshot.directory.links
        return cls(
            links=[replace(k, expires=k.expires and k.expires + snapshot.ahead) for k in links],
            cohosts=snapshot.directory.cohosts,
            ended_links=EndedLinks.of(snapshot.state).seqs,
        )
