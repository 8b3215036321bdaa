"""From a command to the events that it asks for. The fold then checks them against the rules."""

from bank import commands, events
from bank.pieces import ALL_COLOURS, ALL_PIECES, NOTHING, Pieces, total
from bank.real_chips import coach, record
from bank.real_chips.fold import no_phones
from bank.real_chips.state import Line, RealChipsBank
from bank.shared import coaching
from survival.engine.game import Moment
from survival.engine.log import Command, Event
from survival.engine.wording import Refusal, Who


def decide(bank: RealChipsBank, command: Command, at: Moment) -> Event:
    match command:
        case commands.Record():
            return _recorded(bank, command, at)
        case commands.Undo(entry):
            if not (entry or bank.record):
                raise Refusal("The record is empty, so there is nothing to undo.")
            return events.Undone(entry or bank.record[-1].id)
        case commands.Correct():
            return _corrected(bank, command, at)
        case commands.CountSurvivors(survivors):
            return events.SurvivorsCounted(survivors)
        case commands.Hint():
            return coaching.hint(bank, command, coach.next_trade)
        case commands.ShowCounts(shown):
            return events.CountsShown(shown)
        case commands.Rescue():
            return events.Corrected(at.seq, "rescue", coaching.rescue(bank), NOTHING, 0)
        case commands.Rewind():
            raise Refusal("Real chips cannot be rewound, because the bank knows nobody’s hand.")
        case commands.PassOn(seat):
            raise Refusal("{name} has no pieces to pass on.", name=Who(seat))
    raise no_phones()


def _recorded(bank: RealChipsBank, command: commands.Record, at: Moment) -> events.Recorded:
    if command.rule > len(bank.rulebook.rules):
        raise Refusal("This game has no Rule {rule}.", rule=command.rule)
    rule = bank.rulebook.rules[command.rule - 1]
    if not command.pays and (rule.pays.any or rule.pays.same):
        raise Refusal("Say which chips were paid for Rule {rule}.", rule=command.rule)
    jokers = Pieces(joker=rule.gets.choice if bank.settings.jokers else 0)
    later = (n for n, line in enumerate(bank.record) if line.counted and _precedes(command, line))
    place = next(later, len(bank.record))
    recount = bank.record[place] if place < len(bank.record) else None
    elapsed = at.elapsed if command.elapsed is None else command.elapsed
    return events.Recorded(
        command.entry or at.seq,
        command.rule,
        command.pays or rule.pays.named,
        command.gets or rule.gets.named + jokers,
        record.in_order(bank.record[:place], elapsed, (recount or at).elapsed),
        command.made,
        recount.id if recount else None,
    )


def _precedes(trade: commands.Record, line: Line) -> bool:
    if trade.made is not None and line.made is not None:
        return trade.made < line.made
    return trade.elapsed is not None and trade.elapsed < line.elapsed


def _corrected(bank: RealChipsBank, command: commands.Correct, at: Moment) -> events.Corrected:
    """One that was delayed gives way to newer counts, and leaves newer entries their effect."""
    made = command.made
    newer = [line for line in bank.record if made is not None and (line.made or made) > made]
    then = bank.pool - total(line.gets - line.pays for line in newer)
    asked = {piece: (command.more - command.fewer).count(piece) for piece in ALL_PIECES}
    asked |= {piece: count - then.count(piece) for piece, count in command.counts.items()}
    recounted = {piece for line in newer for piece in line.counted}
    more, fewer = Pieces.of_changes({p: n for p, n in asked.items() if p not in recounted})
    if not (more or fewer or command.people):
        if any(asked.values()):
            raise Refusal("The counts were corrected again since, and the newer ones stand.")
        if command.counts:
            raise Refusal("The record already has those counts.")
    why: events.Correction = (
        "people" if _is_only_about_people(more, fewer, command.people) else "recount"
    )
    return events.Corrected(command.entry or at.seq, why, more, fewer, command.people, made)


def _is_only_about_people(more: Pieces, fewer: Pieces, people: int) -> bool:
    """Newcomers bring two chips each. Any other change of pieces may put a miscount right."""
    if more == fewer:
        return bool(people)
    only_chips = more == Pieces.of_chips(more.in_colours(ALL_COLOURS))
    return only_chips and not fewer and more.chips == 2 * people
