"""Who went without and what was promised, worked out plainly from a round's `Facts`."""

from typing import NamedTuple


class Waited(NamedTuple):
    length: int
    ending: str


def gave_up(f, undone=False):
    trades = [] if f.real else [trade for trade in f.trades if trade.undone == undone]
    return {seat for trade in trades for seat in trade.exposed}


def is_waiting(seat, moments):
    """Looks back from the last of these moments, and over whatever a rewind took back."""
    skip_from = None
    for moment in reversed(moments):
        if skip_from and moment.seq >= skip_from:
            continue
        if seat in moment.holders:
            return False
        if moment.kind == "trade" and not moment.undone and seat in moment.exposed:
            return True
        skip_from = moment.back_to
    return False


def waits(f):
    found, ends = {}, [*(moment.time for moment in f.moments[1:]), f.duration]
    for seat in gave_up(f):
        length = sum(
            end - moment.time
            for n, (moment, end) in enumerate(zip(f.moments, ends, strict=True), 1)
            if seat in moment.present and is_waiting(seat, f.moments[:n])
        )
        unmet = "waiting" if seat in f.present else "left"
        found[seat] = Waited(length, unmet if is_waiting(seat, f.moments) else "got_back")
    return found


def promises(f):
    """Each as its promiser, its promisee and its fate."""
    made = []
    for trade in (trade for trade in f.trades if not trade.undone):
        paid = {seat: pieces["domino"] for seat, pieces in trade.gives.items()}
        got = {seat: pieces["domino"] for seat, pieces in trade.gets.items()}
        helpers = {*paid, trade.proposer}
        for seat, count in got.items():
            owed = [p for p in made if p[1:] == [seat, None]]
            in_turn = [p for p in owed if p[0] in helpers]
            in_turn += [p for p in owed if p[0] not in helpers and p[0] in trade.present]
            in_turn += [p for p in owed if p[0] not in trade.present]
            for promise in in_turn[: max(0, count - paid.get(seat, 0))]:
                promise[2] = "kept" if promise[0] in helpers else "by_others"
        for seat in paid if trade.promised else ():
            repaid = got.get(seat, 0) >= max(1, paid[seat])
            if seat != trade.proposer and not repaid and [trade.proposer, seat, None] not in made:
                made.append([trade.proposer, seat, None])

    def unmet(promiser, promisee):
        matters = {promiser, promisee} <= f.present and not f.hands[promisee]["domino"]
        return "still_open" if matters else "not_needed"

    return [(promiser, seat, fate or unmet(promiser, seat)) for promiser, seat, fate in made]
