"""Writes an account change by change. Each way of playing reads its own round into it."""

from bank.debrief.account import Account, Change, DeadEnd, Frame, Stall
from bank.shared.recap import as_dealt
from bank.shared.state import Bank
from survival.engine.log import Millis
from survival.engine.table_round import Round


class Writer:
    def __init__(self, round: Round) -> None:
        self.account = Account(as_dealt(round.state), round.state, round.clock.spent)
        self._last_trade = dealing = Change(round.first_seq, 0, "deal")
        self._rewound_at: Millis | None = None
        self._winnable = self.account.deal.outlook.winnable
        self.account.changes.append(dealing)
        self.account.frames[dealing.seq] = Frame(0, self.account.deal.position.players, 0, 0, 0)
        if self._winnable is False:
            self.account.dead_ends.append(DeadEnd(dealing, "deal"))

    def note(self, change: Change, before: Bank, after: Bank, safe: int, out: int = 0) -> None:
        """`out` is how many have stepped out."""
        account = self.account
        account.changes.append(change)
        frame = Frame(change.elapsed, after.headcount, safe, out, after.pool.domino)
        account.frames[change.seq] = frame
        if change.cause == "rewind":
            self._rewound_at = change.elapsed
        if change.cause == "trade":
            self._note_pause_until(change.elapsed)
            self._last_trade = change
            for feat in change.feats:
                account.feats[feat].append(change)
        if (after.pool.domino, safe) != account.curve[-1][1:]:
            account.curve.append((change.elapsed, after.pool.domino, safe))
        if after.headcount and (change.cause != "trade" or before.pool != after.pool):
            self._note_outlook(change, after.outlook.winnable)

    def forget_dead_ends(self) -> None:
        """The positions so far were miscounted, so they prove nothing."""
        self.account.dead_ends.clear()
        self._winnable = True

    def finish(self) -> Account:
        account = self.account
        self._note_pause_until(account.duration)
        if account.deserted:  # Nobody stayed, so no leaver let anyone down.
            account.dead_ends = [each for each in account.dead_ends if each.cause != "departure"]
        return account

    def _note_pause_until(self, elapsed: Millis) -> None:
        length, longest = elapsed - self._last_trade.elapsed, self.account.stall
        if longest is None or length > longest.length:
            self.account.stall = Stall(length, self._last_trade)

    def _note_outlook(self, change: Change, winnable: bool | None) -> None:
        lasting = self.account.lasting_dead_end
        if winnable is False and not lasting:
            self.account.dead_ends.append(DeadEnd(change, change.cause if self._winnable else None))
        elif winnable and lasting:
            # A rewind passes on at once what it would otherwise leave with someone who has gone.
            by_rewind = change.cause == "passed_on" and change.elapsed == self._rewound_at
            lasting.end = "rewind" if by_rewind and lasting.began.undone else change.cause
        self._winnable = winnable
