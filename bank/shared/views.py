"""The shapes of the large screens' views, and of what all phones share.

Both ways of playing send the same shapes. A field that only one of them fills has a default.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from bank import events
from bank.events import Correction, ReadyPhrase
from bank.pieces import Pieces
from bank.rulebook import Rulebook
from bank.rulebooks import explaining
from bank.rules import Rule
from bank.solver.advice import Outlook
from survival.engine.log import Millis
from survival.engine.wording import Phrase, Said, Who


class RealChipsView(Struct):
    dominoes: int
    # None until the facilitator has counted them.
    survivors: int | None


class LineView(Struct):
    id: int
    elapsed: Millis
    kind: int | Correction
    pays: Pieces
    gets: Pieces
    people: int
    # A trade that arrived after a recount which already included it.
    late: bool


class Share(Struct):
    # None stands for whoever takes an open offer.
    who: Who | None
    pieces: Pieces


class TradeView(Struct, omit_defaults=True):
    rule: Rule
    gives: list[Share]
    gets: list[Share]
    # The facilitator moved a leaver's hand, which is nobody's gift.
    passed_on: bool = False


class OfferNoteView(Struct):
    who: Who
    phrase: ReadyPhrase | None
    typed: Said | None


class OfferView(Struct):
    id: int
    proposer: Who
    trade: TradeView
    waiting_for: list[int]
    made_at: Millis
    # Its place in the queue at the bank, from 1, and the play time at which it is served.
    place: int | None = None
    served_at: Millis | None = None
    # The seats to which the proposer promises a domino back.
    promised_to: list[int] = []
    is_a_change: bool = False
    # What the change did. A promise is its proposer's, so it does not pass to another's change.
    promise_added: bool = False
    promise_dropped: bool = False
    # Only players' own screens are sent it.
    note: OfferNoteView | None = None


class HintView(Struct):
    seq: int
    level: str
    trade: TradeView | None
    text: Phrase


class PublicView(Struct, kw_only=True):
    jokers: bool
    queue_seconds: int
    offer_board: bool
    open_hands: bool
    safe: int
    counts: Pieces | None
    hint: HintView | None
    board: list[OfferView] = []
    # When an exchange that joined the queue now would be served, if others are ahead of it.
    next_served_at: Millis | None = None
    # With open hands, it changes whenever any hand does.
    listing_version: int = 0
    # None in the classic game.
    rules: Rulebook | None
    # Set in a round with real chips. `safe` is then 0 until the survivors have been counted.
    real_chips: RealChipsView | None = None


class SacrificeView(Struct):
    seq: int
    who: list[Who]


class ProjectorView(PublicView, kw_only=True):
    queue: list[OfferView] = []
    queue_length: int = 0
    # How many have been safe, and have given that up.
    stepped_out: int = 0
    # The latest exchange in which people paid a domino to the bank, and were left with none.
    sacrifice: SacrificeView | None = None
    # The headline, once the round has ended.
    ending: Phrase
    # Everyone survived after people or chips came or went, and no domino went back to the bank.
    won_another_game: bool


class HandRow(Struct, omit_defaults=True, gc=False):
    seat: int
    hand: Pieces
    traded: bool
    away: bool = False
    muted: tuple[int, ...] = ()


class MovementView(Struct):
    seq: int
    elapsed: Millis
    trade: TradeView


class RewindView(Struct):
    # Those who have left, and whose pieces a rewind would pass on to `heir`.
    leavers: list[Who]
    heir: Who
    still_lost: bool


class HintPreview(Struct):
    # As `bank.hint` takes it.
    level: events.HintLevel
    # What the hint would say now, or where that is not known yet, what kind of thing it would say.
    text: Phrase
    gives_answer: bool


class StallView(Struct):
    """It is shown once the group has got nowhere for long enough, `since` this play time."""

    since: Millis
    reasons: list[Phrase]
    # One to ask aloud.
    question: Phrase
    # The hint that fits, unless they have been `hinted` that much already.
    hint: events.HintLevel | None
    hinted: bool


class FacilitatorView(ProjectorView, kw_only=True):
    hands: list[HandRow] = []
    pool: Pieces
    offers: list[OfferView] = []
    refused_at: Millis | None = None
    feed: list[MovementView] = []
    exchanges: int
    recent_exchanges: Sequence[Millis] = ()
    stall: StallView | None = None
    # Nobody has given up a domino, and somebody must.
    trick_is_ahead: bool = False
    # The shortest play that is known. `outlook` says whether None is a dead end.
    left: int | None
    # Exchanges left if one player went and passed their pieces on.
    left_with_one_fewer: int | None
    best: TradeView | None
    fatal: MovementView | None
    rewind: RewindView | None = None
    rescue: Pieces | None
    # Who would get those chips.
    rescue_for: Who | None = None
    last_grant: MovementView | None = None
    outlook: Outlook
    # Whether no fewer chips than `rescue` would do.
    rescue_proven: bool
    # None under the classic rules.
    crib: explaining.Crib | None
    record: list[LineView] = []
    # From gentle to exact. `dead_end` is listed only at one.
    hints: list[HintPreview]
    # In silos, each seat's table, until pieces have crossed between tables.
    apart: Mapping[int, int] = {}
