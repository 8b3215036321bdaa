"""One pass through a round's log, which writes its account."""

from collections.abc import Iterable

from bank import events
from bank.debrief.account import Account, Cause, Change, Fate, Feat, Promised
from bank.debrief.grades import grade
from bank.debrief.trust.waits import Waits
from bank.debrief.writing import Writer
from bank.phones.state import PhoneBank, Promise
from bank.pieces import total
from survival.engine import round_events
from survival.engine.log import Event
from survival.engine.rounds.history import History, Transition


def read_through(history: History) -> Account:
    bank: PhoneBank = history.round.state
    writer = Writer(history.round)
    writer.account.hands = bank.hands()
    writer.account.queued = {
        s for offer in bank.queue for s in (offer.proposer, *offer.trade.parties)
    }
    reader = _Reader(writer, undone(history))
    for transition in history.transitions():
        reader.read(transition)
    writer.account.waits = reader.waits.finish(bank.players, writer.account.duration)
    writer.account.promises = _settled(bank)
    return writer.finish()


def undone(history: History) -> set[int]:
    """The seqs of the trades that a rewind undid."""
    found = set[int]()
    standing: list[int] = []
    for entry in history.entries:
        match entry.event:
            case events.Exchanged(passed_on=False):
                standing.append(entry.seq)
            case events.Rewound(before):
                while standing and standing[-1] >= before:
                    found.add(standing.pop())
    return found


def _settled(bank: PhoneBank) -> list[Promised]:
    """The promises of a round that has ended."""

    def fate(promise: Promise) -> Fate:
        if promise.made_good:
            return "kept" if promise.by_promiser else "by_others"
        both_here = bank.in_play((promise.promiser, promise.promisee))
        needed = both_here and not bank.players[promise.promisee].safe
        return "still_open" if needed else "not_needed"

    return [Promised(each.promiser, each.promisee, fate(each)) for each in bank.promises()]


class _Reader:
    def __init__(self, writer: Writer, undone: set[int]) -> None:
        self._writer, self.account = writer, writer.account
        self._undone = undone
        self._moved = set[tuple[Cause, int]]()
        self.waits = Waits()

    def read(self, transition: Transition) -> None:
        seq, elapsed = transition.entry.seq, transition.elapsed
        after: PhoneBank = transition.after.state
        match event := transition.entry.event:
            case events.Exchanged(passed_on=False):
                change = self._trade(transition, event)
            case events.Exchanged():
                crossed = _crosses(transition, event)
                change = Change(
                    seq, elapsed, "passed_on", feats={"crossing": []} if crossed else {}
                )
            case events.Dealt(hands, "rescue" | "grant" as why):
                change = Change(seq, elapsed, why, amount=total(hands.values()).chips)
            case events.Dealt(hands, "latecomer"):
                change = Change(seq, elapsed, "latecomer", amount=len(hands))
            case events.Rewound(before):
                self.waits.rewind(before, seq)
                change = Change(seq, elapsed, "rewind")
            case round_events.Left(seat):
                change = self._move(transition, "departure", seat)
            # A latecomer's chips follow at once, and nobody played in between.
            case round_events.Entered(seat) if after.players[seat].dealt:
                change = self._move(transition, "return", seat)
            case _:
                return
        if isinstance(event, events.Exchanged | events.Rewound):
            for seat in event.gets if isinstance(event, events.Exchanged) else event.hands:
                if after.players[seat].hand.domino and not self.account.deeds[seat].first_safe:
                    self.account.deeds[seat].first_safe = change
        self.waits.follow({seat: after.players[seat] for seat in _touched(event)}, seq, elapsed)
        self._writer.note(change, transition.before.state, after, after.safe, after.stepped_out)

    def _move(self, transition: Transition, cause: Cause, seat: int) -> Change:
        again = (cause, seat) in self._moved
        self._moved.add((cause, seat))
        return Change(transition.entry.seq, transition.elapsed, cause, amount=0 if again else 1)

    def _trade(self, transition: Transition, event: events.Exchanged) -> Change:
        account, seq, trade = self.account, transition.entry.seq, event.trade
        before: PhoneBank = transition.before.state
        after: PhoneBank = transition.after.state
        parties, is_undone = sorted(trade.parties), seq in self._undone
        made_unsafe = [s for s in trade.gives if before.players[s].safe > after.players[s].safe]
        several = [seat for seat in made_unsafe if trade.gives[seat].domino > 1]
        if is_undone:
            account.gave_up_in_vain.update(made_unsafe)
        else:
            self.waits.begin(made_unsafe, seq)
        feats: dict[Feat, list[int]] = {}
        if trade.rule:
            account.graded.append(grade(seq, transition.elapsed, trade, before, after))
            account.graded[-1].undone, account.traders[seq] = is_undone, parties
            if len(trade.gives) > 1:
                feats["joint"] = list(trade.gives)
            if after.rulebook.takes_dominoes(trade.rule):
                feats["rule2"] = made_unsafe
        elif trade.gives.keys().isdisjoint(trade.gets):
            feats["gift"] = list(trade.gives)
        if _crosses(transition, event):
            feats["crossing"] = parties
        if len(parties) > 1:
            account.meetings.append(parties)
        for seat in parties:
            deeds = account.deeds[seat]
            if is_undone:
                deeds.undone += 1
                continue
            deeds.trades += 1
            deeds.gifts += seat in feats.get("gift", ())
            if seat in several:
                deeds.gave_several += 1
            elif seat in made_unsafe:
                deeds.sacrifices += bool(trade.rule)
                deeds.handovers += not trade.rule
        proposer = before.offer(event.offer).proposer if event.offer else None
        if proposer and proposer not in parties and not is_undone:
            account.deeds[proposer].arranged += 1
        return Change(
            seq, transition.elapsed, "trade", is_undone, feats=feats, gave_several=several
        )


def _touched(event: Event) -> Iterable[int]:
    """The seats that may have gained or lost a domino, or come or gone."""
    match event:
        case events.Exchanged():
            return event.trade.parties
        case events.Rewound(hands=hands):
            return hands
        case round_events.Left(seat) | round_events.Entered(seat):
            return [seat]
    return ()


def _crosses(transition: Transition, event: events.Exchanged) -> bool:
    silos = transition.after.silos
    return bool(silos) and len({silos.get(seat) for seat in event.trade.parties}) > 1
