"""One pass through the record, which writes the round's account.

It reads only the entries that stand. An undone one was the banker's slip, and not the group's.
"""

from typing import assert_never

from msgspec.structs import replace

from bank import events
from bank.debrief.account import Account, Cause, Change
from bank.debrief.grades import Graded, grade
from bank.debrief.writing import Writer
from bank.real_chips.state import Line, RealChipsBank
from survival.engine.rounds.history import History


def read_through(history: History) -> Account:
    bank: RealChipsBank = history.round.state
    writer = Writer(history.round)
    account = writer.account
    recounts = [place for place, line in enumerate(bank.record) if line.is_miscount]
    account.from_a_record = True
    account.recounts, account.incomplete = len(recounts), bank.incomplete
    last_recount = max(recounts, default=0)
    states = [
        *(replace(bank, pool=n.before.pool, headcount=n.before.headcount) for n in bank.record),
        bank,
    ]
    for place, line in enumerate(bank.record):
        before, after = states[place : place + 2]
        if line.kind == "recount" and not line.is_miscount:
            continue
        if line.rule:
            graded = grade(line.seq, line.elapsed, line.movement.trade, before, after)
            if graded.grade != "best" and (place < last_recount or bank.incomplete):
                graded = Graded(
                    line.seq, line.elapsed, line.rule, line.pays, line.gets, "miscounted"
                )
            account.graded.append(graded)
            account.traders[line.seq] = []
        elif line.is_miscount:
            writer.forget_dead_ends()
            if line.people:
                account.changes.append(_came_or_went(line))
        writer.note(_change(line, bank), before, after, safe=0)
    if bank.incomplete:
        writer.forget_dead_ends()
    return writer.finish()


def undone(history: History) -> set[int]:
    """The seqs of the entries that were taken out of the record."""
    bank: RealChipsBank = history.round.state
    lines = events.Recorded | events.Corrected
    entered = {entry.seq for entry in history.entries if isinstance(entry.event, lines)}
    return entered - {line.seq for line in bank.record}


def _change(line: Line, bank: RealChipsBank) -> Change:
    match line.kind:
        case int(rule):
            handed_back = bank.rulebook.takes_dominoes(rule)
            return Change(
                line.seq, line.elapsed, "trade", feats={"rule2": []} if handed_back else {}
            )
        case "recount":
            return Change(line.seq, line.elapsed, "recount")
        case "rescue":
            return Change(line.seq, line.elapsed, "rescue", amount=line.gets.chips)
        case "people":
            return _came_or_went(line)
    assert_never(line.kind)


def _came_or_went(line: Line) -> Change:
    cause: Cause = "latecomer" if line.people > 0 else "departure"
    return Change(line.seq, line.elapsed, cause, amount=abs(line.people))
