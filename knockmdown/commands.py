"""What players and facilitators can ask for in a round of Knock 'm Down."""

from typing import Annotated, Literal

from msgspec import Meta

from knockmdown.dice import OddsForm
from survival.engine.log import GameCommand, Role
from survival.engine.rounds import commands


class Allocate(GameCommand, frozen=True):
    """Lock in a complete board. Until placing closes, a later one replaces it."""

    kind = "knockmdown.allocate"
    sent_by = Role.PLAYER
    allocation: tuple[int, ...]


class ClosePlacing(GameCommand, frozen=True):
    """Whoever has not locked in a board watches the race."""

    kind = "knockmdown.close_placing"


class ReopenPlacing(GameCommand, frozen=True):
    """Possible until the first roll."""

    kind = "knockmdown.reopen_placing"
    reopens_round = True


class Roll(GameCommand, frozen=True):
    kind = "knockmdown.roll"


class EnterThrow(GameCommand, frozen=True):
    """A throw of real dice, as its result ("7") or its faces ("3 4")."""

    kind = "knockmdown.enter_throw"
    throw: str


class UndoThrow(GameCommand, frozen=True):
    """Take back the latest typed throw, even one that ended the round."""

    kind = "knockmdown.undo_throw"
    reopens_round = True
    # Which roll is meant, from 1, so that two people who undo at once take back only one.
    roll: int | None = None


class RollEvery(GameCommand, frozen=True):
    kind = "knockmdown.roll_every"
    seconds: Annotated[float, Meta(ge=0.5, le=60)]


class RollToTheEnd(GameCommand, frozen=True):
    kind = "knockmdown.roll_to_the_end"


class StopRolling(GameCommand, frozen=True):
    kind = "knockmdown.stop_rolling"


class ShowOdds(GameCommand, frozen=True):
    kind = "knockmdown.show_odds"
    shown: bool = True
    # Without it, they are written as before.
    odds_as: OddsForm | None = None


class Reveal(commands.Reveal, frozen=True):
    """Gives the optimum of every round that has held it back, whichever round is the latest."""

    kind = "knockmdown.reveal"
    game: Literal["knockmdown"] = "knockmdown"
