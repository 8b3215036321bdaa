"""One pass through a round's log, which writes its account."""

from itertools import combinations

from msgspec.structs import replace

from bank import events
from bank.debrief.account import Account, Cause, Change, DeadEnd, Feat, Stall
from bank.debrief.grades import Graded, grade
from bank.phones.state import Bank, Line
from bank.pieces import total
from bank.shared.recap import as_dealt
from survival.engine import round_events as room_events
from survival.engine.log import Millis
from survival.engine.rounds.history import History, Transition


def read_through(history: History) -> Account:
    reader = _Reader(history)
    if history.round.real_chips:
        reader.read_record()
    else:
        for step in history.transitions():
            reader.read(step)
    reader.note_pause_until(history.round.clock.spent)
    account = reader.account
    if account.deserted:  # Nobody stayed, so no leaver let anyone down.
        account.dead_ends = [each for each in account.dead_ends if each.cause != "departure"]
    return account


def undone(history: History) -> set[int]:
    """The seqs of the trades that a rewind undid, or of the entries taken out of a record."""
    found = set[int]()
    standing: list[int] = []
    for entry in history.entries:
        match entry.event:
            case events.Exchanged(passed_on=False):
                standing.append(entry.seq)
            case events.Rewound(before):
                while standing and standing[-1] >= before:
                    found.add(standing.pop())
            case events.Recorded() | events.Corrected():
                found.add(entry.seq)
    return found - {line.seq for line in history.round.state.record}


class _Reader:
    def __init__(self, history: History) -> None:
        bank: Bank = history.round.state
        self.account = Account(as_dealt(bank), bank, history.round.clock.spent)
        self._undone = undone(history)
        self._moved = set[tuple[Cause, int]]()
        self._last_trade = dealing = Change(history.round.first_seq, 0, "deal")
        self._rewound_at: Millis | None = None
        self._winnable = self.account.deal.outlook.winnable
        self.account.changes.append(dealing)
        if self._winnable is False:
            self.account.dead_ends.append(DeadEnd(dealing, "deal"))

    def read(self, step: Transition) -> None:
        seq, elapsed = step.entry.seq, step.elapsed
        after: Bank = step.after.state
        match event := step.entry.event:
            case events.Exchanged(passed_on=False):
                change = self._trade(step, event)
            case events.Exchanged():
                crossed = _crosses(step, event)
                change = Change(
                    seq, elapsed, "passed_on", feats={"crossing": []} if crossed else {}
                )
            case events.Dealt(hands, "rescue" | "grant" as why):
                change = Change(seq, elapsed, why, amount=total(hands.values()).chips)
            case events.Dealt(hands, "latecomer"):
                change = Change(seq, elapsed, "latecomer", amount=len(hands))
            case events.Rewound():
                change, self._rewound_at = Change(seq, elapsed, "rewind"), elapsed
            case room_events.Left(seat):
                change = self._move(step, "departure", seat)
            # A latecomer's chips follow at once, and nobody played in between.
            case room_events.Entered(seat) if after.players[seat].dealt:
                change = self._move(step, "return", seat)
            case _:
                return
        if isinstance(event, events.Exchanged | events.Rewound):
            for seat in event.gets if isinstance(event, events.Exchanged) else event.hands:
                if after.players[seat].hand.domino and not self.account.deeds[seat].first_safe:
                    self.account.deeds[seat].first_safe = change
        self._note(change, step.before.state, after, after.safe)

    def read_record(self) -> None:
        """With real chips, only the entries that stand. An undone one was the banker's slip."""
        account, bank = self.account, self.account.bank
        recount = max((place for place, n in enumerate(bank.record) if n.is_miscount), default=0)
        states = [
            *(replace(bank, pool=n.before.pool, headcount=n.before.headcount) for n in bank.record),
            bank,
        ]
        for place, line in enumerate(bank.record):
            before, after = states[place : place + 2]
            if line.kind == "recount" and not line.is_miscount:
                continue
            change = _entered(line, bank)
            if line.rule:
                graded = grade(line.seq, line.elapsed, line.movement.trade, before, after)
                if graded.grade != "best" and (place < recount or account.incomplete):
                    graded = Graded(
                        line.seq, line.elapsed, line.rule, line.pays, line.gets, "miscounted"
                    )
                account.graded.append(graded)
                account.traders[line.seq] = []
            elif line.is_miscount:
                # The positions before it were miscounted, so they prove nothing.
                account.dead_ends.clear()
                self._winnable = True
                if line.people:
                    account.changes.append(_came_or_went(line))
            self._note(change, before, after, 0)
        if account.incomplete:
            account.dead_ends.clear()

    def note_pause_until(self, elapsed: Millis) -> None:
        length, longest = elapsed - self._last_trade.elapsed, self.account.stall
        if longest is None or length > longest.length:
            self.account.stall = Stall(length, self._last_trade)

    def _note(self, change: Change, before: Bank, after: Bank, safe: int) -> None:
        account = self.account
        account.changes.append(change)
        if change.cause == "trade":
            self.note_pause_until(change.elapsed)
            self._last_trade = change
            for feat in change.feats:
                account.feats[feat].append(change)
        if (after.pool.domino, safe) != account.curve[-1][1:]:
            account.curve.append((change.elapsed, after.pool.domino, safe))
        if after.headcount and (change.cause != "trade" or before.pool != after.pool):
            self._note_outlook(change, after.outlook.winnable)

    def _note_outlook(self, change: Change, winnable: bool | None) -> None:
        lasting = self.account.lasting_dead_end
        if winnable is False and not lasting:
            self.account.dead_ends.append(DeadEnd(change, change.cause if self._winnable else None))
        elif winnable and lasting:
            # A rewind passes on at once what it would otherwise leave with someone who has gone.
            by_rewind = change.cause == "passed_on" and change.elapsed == self._rewound_at
            lasting.end = "rewind" if by_rewind and lasting.began.undone else change.cause
        self._winnable = winnable

    def _move(self, step: Transition, cause: Cause, seat: int) -> Change:
        again = (cause, seat) in self._moved
        self._moved.add((cause, seat))
        return Change(step.entry.seq, step.elapsed, cause, amount=0 if again else 1)

    def _trade(self, step: Transition, event: events.Exchanged) -> Change:
        account, seq, trade = self.account, step.entry.seq, event.trade
        before: Bank = step.before.state
        after: Bank = step.after.state
        parties, is_undone = sorted(trade.parties), seq in self._undone
        made_unsafe = [s for s in trade.gives if before.players[s].safe > after.players[s].safe]
        several = [seat for seat in made_unsafe if trade.gives[seat].domino > 1]
        feats: dict[Feat, list[int]] = {}
        if trade.rule:
            account.graded.append(grade(seq, step.elapsed, trade, before, after))
            account.graded[-1].undone, account.traders[seq] = is_undone, parties
            if len(trade.gives) > 1:
                feats["joint"] = list(trade.gives)
            if after.rulebook.takes_dominoes(trade.rule):
                feats["rule2"] = made_unsafe
        elif trade.gives.keys().isdisjoint(trade.gets):
            feats["gift"] = list(trade.gives)
        if _crosses(step, event):
            feats["crossing"] = parties
        account.ties.update(combinations(parties, 2))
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
        return Change(seq, step.elapsed, "trade", is_undone, feats=feats, gave_several=several)


def _crosses(step: Transition, event: events.Exchanged) -> bool:
    silos = step.after.silos
    return bool(silos) and len({silos.get(seat) for seat in event.trade.parties}) > 1


def _came_or_went(line: Line) -> Change:
    cause: Cause = "latecomer" if line.people > 0 else "departure"
    return Change(line.seq, line.elapsed, cause, amount=abs(line.people))


def _entered(line: Line, bank: Bank) -> Change:
    match line.kind:
        case "recount":
            return Change(line.seq, line.elapsed, "recount")
        case "rescue":
            return Change(line.seq, line.elapsed, "rescue", amount=line.gets.chips)
        case "people":
            return _came_or_went(line)
    handed_back = bank.rulebook.takes_dominoes(line.rule)
    return Change(line.seq, line.elapsed, "trade", feats={"rule2": []} if handed_back else {})
