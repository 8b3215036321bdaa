"""Splitting a room into tables, and moving between them."""

from random import Random

from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Request, Role, SeatNumber, TableNumber
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.tables import events


class Split(RoomCommand, frozen=True):
    """Seats everyone at random, evenly. The same number again shuffles, and 1 ends the split."""

    kind = "room.split"
    tables: TableNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        seats = rng.sample(list(room.seats), len(room.seats))
        # Those who will play are spread first, so that their tables differ by one at most.
        seats.sort(key=lambda n: (room.seats[n].removed, room.seats[n].sitting_out))
        seating = {seat: 1 + place % self.tables for place, seat in enumerate(seats)}
        return [
            events.TablesSet(self.tables, dict(sorted(seating.items())) if self.tables > 1 else {})
        ]


class SetTable(RoomCommand, frozen=True):
    kind = "seat.set_table"
    seat: SeatNumber
    table: TableNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.SeatedAt(self.seat, self.table)]


class ChooseTable(RoomCommand, frozen=True):
    kind = "seat.choose_table"
    sent_by = Role.PLAYER
    table: TableNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if not events.Choosing.of(room).allowed:
            raise Refusal("In this room the facilitator chooses the tables.")
        return [events.SeatedAt(request.seat, self.table)]


class ConfigureTables(RoomCommand, frozen=True):
    """What is left out stays as it is."""

    kind = "room.configure_tables"
    standings: bool | None = None
    choosing: bool | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        standings = room.standings if self.standings is None else self.standings
        choosing = events.Choosing.of(room).allowed if self.choosing is None else self.choosing
        return [events.TablesConfigured(standings, choosing)]


class RenameTable(RoomCommand, frozen=True):
    kind = "table.rename"
    table: TableNumber
    name: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.TableRenamed(self.table)]
