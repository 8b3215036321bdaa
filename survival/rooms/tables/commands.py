"""Splitting a room into tables, and moving between them."""

from random import Random

from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Request, Role, SeatNumber, TableNumber
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.tables import events, splitting


class Split(RoomCommand, frozen=True):
    """Seats everyone, here or awaited. The same again shuffles, and 1 table ends the split."""

    kind = "room.split"
    # By group it may be left out, for one table each.
    tables: TableNumber | None = None
    by: splitting.By = "random"

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [splitting.split(room, self.tables, self.by, rng)]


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
