"""The record of a round that is played with real chips. It knows the pool, and nobody's hand."""

from msgspec.structs import asdict, replace

from bank import commands, events, rules
from bank.pieces import ALL_COLOURS, ALL_PIECES, MOST_CHIPS, Pieces
from bank.play.settings import Settings
from bank.play.state import Bank, Line, Tally
from bank.play.trading import RECENT_EXCHANGES
from bank.rulebooks import words
from bank.rules import PIECE_NAMES
from survival.rooms import limits
from survival.rooms.game import Moment
from survival.rooms.log import Command, Event, Millis
from survival.rooms.wording import Refusal

MOST_ENTRIES = 10_000
# Only this many of the latest entries can be undone, because those after one are checked again.
UNDOABLE = 50


def opening(settings: Settings) -> Bank:
    if not settings.players:
        raise Refusal("Say how many people play with the real chips.")
    pool = Pieces.of_chips(settings.chips)
    return Bank(settings, headcount=settings.players, pool=pool, dealt=pool)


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
        case commands.Correct(more, fewer, people, entry):
            why: events.Correction = "people" if _is_only_about_people(command) else "recount"
            return events.Corrected(entry or at.seq, why, more, fewer, people)
        case commands.CountSurvivors(survivors):
            return events.SurvivorsCounted(survivors)
    raise NotImplementedError(command)


def apply(bank: Bank, event: events.RecordEvent, at: Moment) -> Bank:
    _require_real_chips(bank)
    if isinstance(at.actor, int):
        raise Refusal("You may not do that in this room.")
    before = _tally(bank)
    match event:
        case events.Recorded(id, rule, pays, gets, elapsed):
            rules.check(rules.by_anyone(rule, pays, gets), bank.settings.jokers, bank.rulebook)
            if elapsed != _in_order(bank, elapsed, at):
                raise Refusal("This event is dated before the one above it.")
            return _entered(bank, Line(id, at.seq, elapsed, rule, pays, gets, 0, before))
        case events.Corrected(id, why, more, fewer, people):
            _check_correction(bank, event)
            return _entered(bank, Line(id, at.seq, at.elapsed, why, fewer, more, people, before))
        case events.Undone(id):
            return _without(bank, id)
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


def is_incomplete(bank: Bank) -> bool:
    """More people survived than the record has dominoes for."""
    return bank.counted and bank.safe > bank.pool.domino


def recent_exchanges(bank: Bank) -> list[Millis]:
    return [line.elapsed for line in bank.record[-UNDOABLE:] if line.rule][-RECENT_EXCHANGES:]


def _recorded(bank: Bank, command: commands.Record, at: Moment) -> events.Recorded:
    if command.rule > len(bank.rulebook.rules):
        raise Refusal("This game has no Rule {rule}.", rule=command.rule)
    rule = bank.rulebook.rules[command.rule - 1]
    if not command.pays and (rule.pays.any or rule.pays.same):
        raise Refusal("Say which chips were paid for Rule {rule}.", rule=command.rule)
    jokers = Pieces(joker=rule.gets.choice if bank.settings.jokers else 0)
    return events.Recorded(
        command.entry or at.seq,
        command.rule,
        command.pays or rule.pays.named,
        command.gets or rule.gets.named + jokers,
        _in_order(bank, at.elapsed if command.elapsed is None else command.elapsed, at),
    )


def _is_only_about_people(change: commands.Correct) -> bool:
    """Newcomers bring two chips each. Any other change of pieces may put a miscount right."""
    if change.more == change.fewer:
        return bool(change.people)
    only_chips = change.more == Pieces.of_chips(change.more.in_colours(ALL_COLOURS))
    return only_chips and not change.fewer and change.more.chips == 2 * change.people


def _in_order(bank: Bank, elapsed: Millis, at: Moment) -> Millis:
    """The nearest time that is neither before the latest entry nor still to come."""
    return max(bank.record[-1].elapsed if bank.record else 0, min(elapsed, at.elapsed))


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


def _entered(bank: Bank, line: Line) -> Bank:
    if len(bank.record) >= MOST_ENTRIES:
        raise Refusal("A record holds up to {limit} entries.", limit=MOST_ENTRIES)
    if any(line.id == earlier.id for earlier in bank.record[-UNDOABLE:]):
        raise Refusal("That entry is already in the record.")
    if piece := bank.pool.lacks(line.pays):
        pieces = words.counted(piece, line.pays.count(piece))
        raise Refusal("By the record, the players do not have {pieces}.", pieces=pieces)
    if not 1 <= bank.headcount + line.people <= limits.SEATS:
        raise Refusal("A round has from 1 to {limit} players.", limit=limits.SEATS)
    return _as_of(bank, _after(bank, line), (*bank.record, line))


def _after(bank: Bank, line: Line) -> Tally:
    before, from_outside = line.before, line.people or line.kind == "rescue"
    return Tally(
        before.pool - line.pays + line.gets,
        before.headcount + line.people,
        before.dealt + line.gets if from_outside else before.dealt,
        before.exchanges + bool(line.rule),
        before.rule2_uses + bank.rulebook.takes_dominoes(line.rule),
    )


def _without(bank: Bank, id: int) -> Bank:
    latest = bank.record[-UNDOABLE:]
    place = next((n for n, line in enumerate(latest) if line.id == id), None)
    if place is None:
        raise Refusal("That entry has been undone already, or is too far back.")
    undone, *later = latest[place:]
    if any(line.kind == "recount" for line in later):
        raise Refusal("The counts were corrected after that entry, so it can no longer be undone.")
    after = _as_of(bank, undone.before, bank.record[: -1 - len(later)])
    try:
        for line in later:
            after = _entered(after, replace(line, before=_tally(after)))
    except Refusal:
        raise Refusal(
            "A later entry depends on that one. Undo the later one first, or correct the counts."
        ) from None
    return after


def _tally(bank: Bank) -> Tally:
    return Tally(bank.pool, bank.headcount, bank.dealt, bank.exchanges, bank.rule2_uses)


def _as_of(bank: Bank, tally: Tally, record: tuple[Line, ...]) -> Bank:
    bank = replace(bank, record=record, **asdict(tally))
    return replace(bank, safe=0, counted=False) if bank.safe > bank.headcount else bank


def _require_real_chips(bank: Bank) -> None:
    if not bank.real_chips:
        raise Refusal("This round is played on phones, so the bank keeps its own record.")
