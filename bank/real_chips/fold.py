"""From one moment of a round to the next. An event that breaks the rules is refused here."""

from typing import assert_never

from msgspec.structs import replace

from bank import events, rules
from bank.pieces import ALL_PIECES, MOST_CHIPS
from bank.real_chips import record
from bank.real_chips.state import Line, RealChipsBank
from bank.shared import coaching
from bank.words import PIECE_NAMES
from survival.engine.game import Moment
from survival.engine.log import Event
from survival.engine.wording import Refusal, Who


def apply(bank: RealChipsBank, event: Event, at: Moment) -> RealChipsBank:
    after = _changed(bank, event, at)
    return _without_stale_hints(bank, after, event) if after.hints else after


def no_phones() -> Refusal:
    return Refusal("This round is played with real chips, so no phone takes part.")


def _changed(bank: RealChipsBank, event: Event, at: Moment) -> RealChipsBank:
    match event:
        case events.Recorded() | events.Corrected() | events.Undone() | events.SurvivorsCounted():
            return _in_the_record(bank, event, at)
        case events.Hinted(seat=int(seat)):
            raise Refusal("{name} is not playing in this round.", name=Who(seat))
        case events.Hinted():
            return coaching.with_hint(bank, event, at)
        case events.CountsShown(shown):
            return coaching.with_counts(bank, shown)
    raise no_phones()


def _without_stale_hints(before: RealChipsBank, bank: RealChipsBank, event: Event) -> RealChipsBank:
    if (before.pool, before.headcount) != (bank.pool, bank.headcount):
        bank = bank.without_hints("move")
    # Without a formula, all that the fold knows is that no trade leads out of a dead end.
    corrected = isinstance(event, events.Corrected | events.Undone)
    way_out = bank.winnable if bank.has_formula else corrected
    return bank.without_hints("dead_end") if way_out else bank


def _in_the_record(bank: RealChipsBank, event: events.InTheRecord, at: Moment) -> RealChipsBank:
    if isinstance(at.actor, int):
        raise Refusal("You may not do that in this room.")
    before = record.tally(bank)
    match event:
        case events.Recorded(id, rule, pays, gets, elapsed, made, counted_in):
            rules.check(rules.by_anyone(rule, pays, gets), bank.settings.jokers, bank.rulebook)
            line = Line(id, at.seq, elapsed, rule, pays, gets, 0, before, made)
            if counted_in:
                return record.before_recount(bank, line, counted_in)
            if elapsed != record.in_order(bank.record, elapsed, at.elapsed):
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
    assert_never(event)


def _check_correction(bank: RealChipsBank, event: events.Corrected) -> None:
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
