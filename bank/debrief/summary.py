"""Survival for those who look back: sentences for the log, and figures for the tables."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, cast

from bank import events
from bank.debrief.reading import undone
from bank.debrief.report import Report
from bank.debrief.scores import NOT_COUNTED, survived
from bank.debrief.talking import Story
from bank.phones.state import Bank
from bank.pieces import ALL_PIECES, PIECES, total
from bank.rulebook import CLASSIC
from bank.rulebooks import explaining
from bank.rules import ANYONE, Trade, by_anyone
from bank.shared.recap import dealt_position, was_spared
from survival.engine.game import Debrief, GameSheet, LogFilters
from survival.engine.log import Entry, Event
from survival.engine.rounds.history import History
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, Refusal

LOG_FILTERS: LogFilters = {
    "trades": (
        Phrase("Trades between people and at the bank"),
        (events.Exchanged, events.RecordEvent),
    ),
    "offers": (
        Phrase("Offers and the queue"),
        (events.Offered, events.Accepted, events.Queued, events.OfferClosed, events.Muted),
    ),
    "coaching": (
        Phrase("Deals, hints and rewinds"),
        (events.Dealt, events.Hinted, events.CountsShown, events.Rewound),
    ),
}
PUBLIC = (events.CountsShown, events.Accepted, events.Queued, events.Muted, events.Rewound)
RESULT_COLUMNS = {
    "survived": Phrase("Survived"),
    "dominoes": Phrase("Dominoes"),
    "chips": Phrase("Chips"),
    "trades": Phrase("Trades"),
    "bank_exchanges": Phrase("Bank trades"),
    "gifts": Phrase("Gifts"),
}
PREMISE = Phrase(
    "In Survival, everyone starts with two chips and needs a domino to survive. A bank sells "
    "dominoes for chips, by rules that everyone can read. The group wins only if all its members "
    "hold one when time is called."
)
_SPARED = Phrase(
    "People or chips came or went, so no domino had to go back to the bank. Here is the idea, "
    "for the deal as dealt."
)
CHARTS = ("time",)
_EXCHANGE_COLUMNS = (
    *("kind", "givers", "receivers"),
    *(f"{side}_{piece}" for side in ("given", "received") for piece in PIECES),
    *("grade", "wasted", "undone"),
    *(f"{side}_{piece}" for side in ("given", "received") for piece in ALL_PIECES[len(PIECES) :]),
)


def involved(event: Event) -> Iterable[int]:
    match event:
        case events.Dealt(hands) | events.Rewound(hands=hands):
            return hands.keys()
        case events.Exchanged():
            return event.trade.parties
        case events.Offered(seat=proposer, trade=offered):
            return {proposer, *offered.parties} - {ANYONE}
        case events.Accepted(seat=seat) | events.OfferClosed(seat=seat):
            return [seat]
        case events.Muted(seat, proposer):
            return [seat, proposer]
        case events.Hinted(seat=told, trade=trade):
            return {*([told] if told else ()), *(trade.parties if trade else ())} - {ANYONE}
    return ()


def thread(event: Event) -> int | None:
    return getattr(event, "offer", None)


def headline(results: Mapping[str, Any], players: int) -> Phrase:
    survivors = results.get("real_chips", {}).get("survivors", len(results["survivors"]))
    if survivors is None:
        return NOT_COUNTED
    return survived(survivors, players)


def ideas(banks: Iterable[Bank]) -> list[Phrase]:
    """Those of each rulebook that was played, once."""
    banks = list(banks)
    latest = {bank.rulebook: bank for bank in banks}
    sacrificed = {bank.rulebook for bank in banks if bank.rule2_uses}
    paragraphs = []
    for rulebook, bank in latest.items():
        if latest.keys() != {CLASSIC}:
            paragraphs += explaining.in_words(rulebook)
        if rulebook not in sacrificed and was_spared(bank):
            paragraphs.append(_SPARED)
        paragraphs += explaining.lesson(dealt_position(bank))
    return paragraphs


def story(told: Story) -> list[Phrase]:
    ending = Phrase("You survived.") if told.survived else Phrase("You ended without a domino.")
    return [ending, *told.lines]


def results(history: History, debrief: Debrief) -> dict[int, dict[str, int]]:
    bank: Bank = history.round.state
    trades, at_bank, gifts = Counter[int](), Counter[int](), Counter[int]()
    taken_back = undone(history)
    for entry, event in _exchanged(history):
        if not event.passed_on and entry.seq not in taken_back:
            trades.update(event.trade.parties)
            at_bank.update(event.trade.parties if event.rule else ())
            gifts.update(event.gives.keys() if _kind(event.trade) == "gift" else ())
    return {
        seat: {
            "survived": player.safe,
            "dominoes": player.hand.domino,
            "chips": player.hand.chips,
            "trades": trades[seat],
            "bank_exchanges": at_bank[seat],
            "gifts": gifts[seat],
        }
        for seat, player in sorted(bank.players.items())
    }


def exchanges(
    history: History, debrief: Debrief | None
) -> Iterator[tuple[Entry, dict[str, object]]]:
    grades = {g.seq: g for g, _ in cast(Report, debrief.full).exchanges} if debrief else {}
    taken_back = undone(history)
    for entry, event in _exchanged(history):
        sides = {"given": total(event.gives.values()), "received": total(event.gets.values())}
        graded = grades.get(entry.seq)
        figures: dict[str, object] = {
            "kind": "passed_on" if event.passed_on else _kind(event.trade),
            "givers": sorted(event.gives.keys() - {ANYONE}),
            "receivers": sorted(event.gets.keys() - {ANYONE}),
            **{
                f"{side}_{piece}": sides[side].count(piece)
                for side in sides
                for piece in ALL_PIECES
            },
            "grade": graded.grade if graded else None,
            "wasted": graded.wasted if graded else None,
            "undone": entry.seq in taken_back,
        }
        yield entry, figures


SHEETS = {"exchanges": GameSheet(Phrase("Trades"), _EXCHANGE_COLUMNS, exchanges)}


def vet(round: Round, entry: Entry) -> None:
    event, by_player = entry.event, isinstance(entry.actor, int)
    if round.real_chips:
        return  # The fold takes no event of a player's there.
    deals_all = isinstance(event, events.Dealt) and event.why == "deal"
    if deals_all != (entry.seq == round.first_seq + 1) or (
        deals_all and set(involved(event)) != round.players
    ):
        raise Refusal("A round of Survival begins with a deal to all its players.")
    match event:
        case events.OfferClosed(reason="lapsed"):
            allowed = not by_player
        case events.Offered(seat=seat) | events.Accepted(seat=seat) | events.OfferClosed(seat=seat):
            allowed = entry.actor == seat
        case events.Muted(seat=seat):
            allowed = entry.actor == seat
        case events.Exchanged(offer=int(offer)) | events.Queued(offer):
            allowed = not by_player or entry.actor in round.state.offer(offer).agreed
        case _:
            allowed = not by_player or isinstance(event, events.Exchanged)
    if not allowed:
        raise Refusal("This event names the wrong actor.")


def _exchanged(history: History) -> Iterator[tuple[Entry, events.Exchanged]]:
    for entry in history.entries:
        match entry.event:
            case events.Exchanged() as event:
                yield entry, event
            case events.Recorded(rule=rule, pays=pays, gets=gets):
                yield entry, events.Exchanged.of(by_anyone(rule, pays, gets))


def _kind(trade: Trade) -> str:
    if trade.rule:
        return f"rule{trade.rule}"
    return "gift" if trade.gives.keys().isdisjoint(trade.gets) else "swap"
