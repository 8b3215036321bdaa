"""The record of a round that is played with real chips. It knows the pool, and nobody's hand."""

from collections.abc import Sequence

from msgspec.structs import replace

from bank import commands, events, rules
from bank.phones.state import Bank, Line
from bank.phones.trading import RECENT_EXCHANGES
from bank.pieces import ALL_COLOURS, ALL_PIECES, MOST_CHIPS, Pieces, total
from bank.real_chips import record
from bank.shared.settings import Settings
from bank.words import PIECE_NAMES
from survival.engine.game import Moment
from survival.engine.log import Command, Event, Millis
from survival.engine.wording import Refusal


def opening(settings: Settings) -> Bank:
    if not settings.players:
        raise Refusal("Say how many people play with the real chips.")
    pool = Pieces.of_chips(settings.chips)
    return Bank(settings, headcount=settings.players, pool=pool)


def decide(bank: Bank, command: Command, at: Moment) -> Event | None:
    """None for a command that is not about the record."""
    if not isinstance(command, commands.RecordCommand | commands.CountSurvivors):
        return None
    _require_real_chips(bank)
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
    raise NotImplementedError(command)


def apply(bank: Bank, event: events.RecordEvent, at: Moment) -> Bank:
    _require_real_chips(bank)
    if isinstance(at.actor, int):
        raise Refusal("You may not do that in this room.")
    before = record.tally(bank)
    match event:
        case events.Recorded(id, rule, pays, gets, elapsed, made, counted_in):
            rules.check(rules.by_anyone(rule, pays, gets), bank.settings.jokers, bank.rulebook)
            line = Line(id, at.seq, elapsed, rule, pays, gets, 0, before, made)
            if counted_in:
                return record.before_recount(bank, line, counted_in)
            if elapsed != _in_order(bank.record, elapsed, at.elapsed):
                raise Refusal("This event is dated before the one above it.")
            return record.entered(bank, line)
        case events.Corrected(id, why, more, fewer, people, made):
            _check_correction(bank, event)
            changed = tuple(p for p in ALL_PIECES if more.count(p) != fewer.count(p))
            counted = changed if why == "recount" else ()
            line = Line(id, at.seq, at.elapsed, why, fewer, more, people, before, made, counted)
            return record.entered(bank, line)
        case events.Undone(id):
            return record.without(bank, id)
        case events.SurvivorsCounted(survivors):
            if not at.after_the_end:
                raise Refusal("Count the survivors when the round is over.")
            if survivors > bank.headcount:
                raise Refusal.counting(
                    "Only {count} person played.",
                    "Only {count} people played.",
                    count=bank.headcount,
                )
            return replace(bank, safe=survivors, counted=True)
    raise NotImplementedError(event)


def is_exact(bank: Bank) -> bool:
    return not (any(line.is_miscount for line in bank.record) or is_incomplete(bank))


def is_incomplete(bank: Bank) -> bool:
    """More people survived than the record has dominoes for."""
    return bank.counted and bank.safe > bank.pool.domino


def recent_exchanges(bank: Bank) -> list[Millis]:
    return [line.elapsed for line in bank.record[-record.UNDOABLE :] if line.rule][
        -RECENT_EXCHANGES:
    ]


def _recorded(bank: Bank, command: commands.Record, at: Moment) -> events.Recorded:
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
        _in_order(bank.record[:place], elapsed, (recount or at).elapsed),
        command.made,
        recount.id if recount else None,
    )


def _precedes(trade: commands.Record, line: Line) -> bool:
    if trade.made is not None and line.made is not None:
        return trade.made < line.made
    return trade.elapsed is not None and trade.elapsed < line.elapsed


def _corrected(bank: Bank, command: commands.Correct, at: Moment) -> events.Corrected:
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


def _in_order(earlier: Sequence[Line], elapsed: Millis, latest: Millis) -> Millis:
    """The nearest time that is neither before the entries above it nor after `latest`."""
    return max(earlier[-1].elapsed if earlier else 0, min(elapsed, latest))


def _check_correction(bank: Bank, event: events.Corrected) -> None:
    if event.more == event.fewer and not event.people:
        raise Refusal("Change a count first.")
    if event.why != "recount" and bool(event.people) != (event.why == "people"):
        raise Refusal("This event could not have happened.")
    in_play = (*bank.rulebook.pieces, *(["joker"] if bank.settings.jokers else []))
    for piece in ALL_PIECES:
        if piece not in in_play and (event.more.count(piece) or event.fewer.count(piece)):
            raise Refusal("This game has no {piece}.", piece=PIECE_NAMES[piece])
        if event.more.count(piece) > MOST_CHIPS:
            raise Refusal("You can add up to {most} chips of a colour at once.", most=MOST_CHIPS)


def _require_real_chips(bank: Bank) -> None:
    if not bank.real_chips:
        raise Refusal("This round is played on phones, so the bank keeps its own record.")
