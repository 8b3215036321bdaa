"""The commands that every room takes, whichever game it plays."""

from typing import Annotated, Any

from msgspec import Meta

from survival.engine import limits
from survival.engine.game import USUAL_BOT
from survival.engine.log import Command, Role, SeatNumber, TableNumber
from survival.engine.rounds.events import BotKind, BreakSeconds, Headcount, LinkKind, Slide, Topic


class RoundCommand(Command, frozen=True):
    """Must name the room's latest round, so that a late one cannot land in the next."""


class StartRound(RoundCommand, frozen=True):
    kind = "round.start"
    game: str
    seconds: int | None = None
    setup: dict[str, Any] = {}
    # The facilitator has seen the game's warning about this set-up.
    confirmed: bool = False
    break_seconds: BreakSeconds = 0
    # In a room with tables: one game for all, which no table can win alone.
    silos: bool = False
    # The clock waits for a 3-2-1 on the screens.
    count_in: bool = False


class Pause(RoundCommand, frozen=True):
    kind = "round.pause"


class Resume(RoundCommand, frozen=True):
    kind = "round.resume"


class AddTime(RoundCommand, frozen=True):
    kind = "round.add_time"
    seconds: Annotated[int, Meta(ge=1, le=limits.LONGEST_ROUND)]


class CallTime(RoundCommand, frozen=True):
    kind = "round.call_time"


class DealIn(RoundCommand, frozen=True):
    kind = "round.deal_in"
    seat: SeatNumber


class ShowSlide(RoundCommand, frozen=True):
    kind = "slide.show"
    slide: Slide | None
    table: TableNumber | None = None
    # The slide's name. A screen that knows it goes by that, and not by the number.
    topic: Topic | None = None


class AddSeat(Command, frozen=True):
    """A seat for someone with no phone."""

    kind = "seat.add"
    name: str
    # Join the open round too, if there is one.
    deal_in: bool = False


class AddBots(Command, frozen=True):
    kind = "seat.add_bots"
    count: Annotated[int, Meta(ge=1, le=limits.SEATS)]
    bot: BotKind = USUAL_BOT


class Rename(Command, frozen=True):
    kind = "seat.rename"
    seat: SeatNumber
    name: str


class RenameSelf(Command, frozen=True):
    kind = "seat.rename_self"
    sent_by = Role.PLAYER
    name: str


class AllowRenaming(Command, frozen=True):
    """Whether people may change their own names."""

    kind = "room.allow_renaming"
    allowed: bool = True


class Practise(Command, frozen=True):
    """This seat has done the lobby's practice of a game. Saying so again changes nothing."""

    kind = "seat.practise"
    sent_by = Role.PLAYER
    game: str


class SitOut(Command, frozen=True):
    kind = "seat.sit_out"
    seat: SeatNumber


class SitIn(Command, frozen=True):
    kind = "seat.sit_in"
    seat: SeatNumber


class Remove(Command, frozen=True):
    kind = "seat.remove"
    seat: SeatNumber


class RemoveMany(Command, frozen=True):
    """Passes over those who have been removed already."""

    kind = "seat.remove_many"
    seats: tuple[SeatNumber, ...]


class Readmit(Command, frozen=True):
    kind = "seat.readmit"
    seat: SeatNumber


class Lock(Command, frozen=True):
    kind = "room.lock"
    locked: bool = True


class Brief(Command, frozen=True):
    kind = "room.brief"
    game: str
    variant: dict[str, Any] | None = None


class CountHeads(Command, frozen=True):
    kind = "room.count_heads"
    people: Headcount


class Reveal(Command, frozen=True):
    """Releases every held round of a game. A game that can hold one gives this a kind."""

    game: str


class SendNote(Command, frozen=True):
    kind = "note.send"
    text: str
    seat: SeatNumber | None = None
    table: TableNumber | None = None


class Split(Command, frozen=True):
    """Seats everyone at random, evenly. The same number again shuffles, and 1 ends the split."""

    kind = "room.split"
    tables: TableNumber


class SetTable(Command, frozen=True):
    kind = "seat.set_table"
    seat: SeatNumber
    table: TableNumber


class ChooseTable(Command, frozen=True):
    kind = "seat.choose_table"
    sent_by = Role.PLAYER
    table: TableNumber


class ConfigureTables(Command, frozen=True):
    """What is left out stays as it is."""

    kind = "room.configure_tables"
    standings: bool | None = None
    choosing: bool | None = None


class RenameTable(Command, frozen=True):
    kind = "table.rename"
    table: TableNumber
    name: str


class AdminCommand(Command, frozen=True):
    """Changes nothing in play, so a room that is closed to play takes it too."""


class Retitle(AdminCommand, frozen=True):
    kind = "room.retitle"
    title: str


class CreateLink(AdminCommand, frozen=True):
    """Makes a new link, which replaces any earlier one of that kind (and for that seat)."""

    kind = "link.create"
    link: LinkKind
    seat: SeatNumber | None = None
    show_names: bool = False
    # Refuse if there is one already, which someone may have sent out.
    unless_present: bool = False


class RevokeLink(AdminCommand, frozen=True):
    kind = "link.revoke"
    link: LinkKind


class RemoveCohost(AdminCommand, frozen=True):
    kind = "cohost.remove"
    user: Annotated[int, Meta(ge=1, lt=2**31)]


# The rest come from pages, which have checked who is asking.


class Join(Command, frozen=True):
    name: str
    device: str
    bot: BotKind | None = None
    # The table whose card was scanned.
    table: int | None = None


class MoveSeat(Command, frozen=True):
    seat: int
    token: str
    device: str
    # The seat that the new phone had, which leaves the room. It is looked up in the commit.
    given_up: int | None = None


class AcceptCohost(AdminCommand, frozen=True):
    token: str
    user: int


class Anonymise(AdminCommand, frozen=True):
    pass
