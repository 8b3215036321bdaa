"""What players and facilitators can ask for in a round of Survival."""

from bank.events import HintLevel
from bank.pieces import Pieces
from bank.rules import Rule, Shares
from survival.rooms.log import GameCommand, Role, SeatNumber


class Propose(GameCommand, frozen=True):
    """Any trade. It runs at once if nobody else has to give anything."""

    kind = "bank.propose"
    sent_by = Role.PLAYER
    gives: Shares
    gets: Shares
    rule: Rule = None


class Accept(GameCommand, frozen=True):
    kind = "bank.accept"
    sent_by = Role.PLAYER
    offer: int


class Decline(GameCommand, frozen=True):
    kind = "bank.decline"
    sent_by = Role.PLAYER
    offer: int


class Cancel(GameCommand, frozen=True):
    kind = "bank.cancel"
    sent_by = Role.PLAYER
    offer: int


class Mute(GameCommand, frozen=True):
    """Decline one player's offers, and refuse their further ones."""

    kind = "bank.mute"
    sent_by = Role.PLAYER
    seat: SeatNumber
    muted: bool = True


class Hint(GameCommand, frozen=True):
    kind = "bank.hint"
    level: HintLevel
    seat: SeatNumber | None = None


class ShowCounts(GameCommand, frozen=True):
    kind = "bank.show_counts"
    shown: bool = True


class Rewind(GameCommand, frozen=True):
    """Go back to just before the exchange that caused the dead end."""

    kind = "bank.rewind"


class Rescue(GameCommand, frozen=True):
    """Grant the fewest chips that make the game winnable."""

    kind = "bank.rescue"
    seat: SeatNumber | None = None


class Grant(GameCommand, frozen=True):
    kind = "bank.grant"
    seat: SeatNumber
    chips: Pieces


class PassOn(GameCommand, frozen=True):
    """Move all of one seat's pieces to another, before or after its removal."""

    kind = "bank.pass_on"
    seat: SeatNumber
    heir: SeatNumber
