"""What players and facilitators can ask for in a round of Survival."""

from bank.events import EntryId, HintLevel, PeopleChange, ReadyPhrase, RuleNumber, Survivors
from bank.pieces import NOTHING, Count, Piece, Pieces
from bank.rules import Rule, Shares
from survival.engine import limits, typed_text
from survival.engine.log import GameCommand, Millis, Role, SeatNumber
from survival.engine.wording import Refusal


class Propose(GameCommand, frozen=True):
    """Any trade. It runs at once if nobody else has to give anything."""

    kind = "bank.propose"
    sent_by = Role.PLAYER
    gives: Shares
    gets: Shares
    rule: Rule = None
    note: str | None = None
    phrase: ReadyPhrase | None = None
    promise: bool = False
    # An open offer that the sender is part of, and answers with this change.
    replaces: int | None = None

    def said(self) -> str:
        note = typed_text.tidy(self.note) if self.note else ""
        if len(note) > limits.OFFER_NOTE_LENGTH:
            raise Refusal(
                "A note can have up to {limit} characters.", limit=limits.OFFER_NOTE_LENGTH
            )
        return note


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


class RecordCommand(GameCommand, frozen=True):
    """For a round with real chips."""

    also_sent_by = Role.BANKER
    may_follow_round = True


class Record(RecordCommand, frozen=True):
    """An exchange that the bank has made. A side that leaves no choice may be left out."""

    kind = "bank.record"
    rule: RuleNumber
    gets: Pieces | None = None
    pays: Pieces | None = None
    entry: EntryId | None = None
    elapsed: Millis | None = None
    made: Millis | None = None


class Undo(RecordCommand, frozen=True):
    """Of this entry, or else of the latest."""

    kind = "bank.undo"
    entry: EntryId | None = None


class Correct(RecordCommand, frozen=True):
    """Changes to the record's counts, or for some kinds of piece, the counts themselves."""

    kind = "bank.correct"
    more: Pieces = NOTHING
    fewer: Pieces = NOTHING
    people: PeopleChange = 0
    entry: EntryId | None = None
    # What the players held when it was `made`. Entries that were made since come on top.
    counts: dict[Piece, Count] = {}
    made: Millis | None = None


class CountSurvivors(GameCommand, frozen=True):
    kind = "bank.count_survivors"
    may_follow_round = True
    survivors: Survivors
