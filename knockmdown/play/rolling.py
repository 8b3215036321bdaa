"""The rolls that everyone shares, and the pace at which the server makes them."""

from operator import le
from random import Random

from msgspec.structs import replace

from knockmdown.dice import Dice
from knockmdown.events import AT_ONCE, Rolled
from knockmdown.play.state import Finish, Race
from survival.engine.log import Millis
from survival.engine.wording import Refusal

FASTEST: Millis = 500
SLOWEST: Millis = 60_000
# Rolling to the end goes in bursts, so that no commit is large and it can still be stopped.
BURST = 100
BETWEEN_BURSTS: Millis = 250


def throw(dice: Dice, rng: Random) -> Rolled:
    bin = dice.roll(rng)
    return Rolled(bin, dice.faces(bin, rng))


def due_rolls(race: Race, rng: Random) -> list[Rolled]:
    rolls: list[Rolled] = []
    while len(rolls) < (BURST if race.pace == AT_ONCE else 1) and not race.over:
        rolls.append(throw(race.dice, rng))
        race = roll(race, rolls[-1], 0)
    return rolls


def roll(race: Race, event: Rolled, elapsed: Millis) -> Race:
    """One token leaves this bin on every board that has one there."""
    _require_racing(race)
    bin = event.bin
    if not 0 <= bin < len(race.hits):
        raise Refusal("Every roll must be a bin from 0 to {last}.", last=len(race.hits) - 1)
    if event.faces and race.dice.bin_of(event.faces) != bin:
        raise Refusal("The dice do not show that result.")
    hit = race.hits[bin] + 1
    hits = (*race.hits[:bin], hit, *race.hits[bin + 1 :])
    race = replace(
        race,
        hits=hits,
        rolls=race.rolls + bytes([bin]),
        latest=event,
        before_typed=(*race.before_typed, race.latest) if event.real_dice else (),
    )
    done = [s for s, b in race.racing.items() if b[bin] == hit and all(map(le, b, hits))]
    if done:
        finishes = dict.fromkeys(done, Finish(len(race.rolls), len(race.cleared) + 1))
        racing = {seat: board for seat, board in race.racing.items() if seat not in finishes}
        race = replace(race, racing=racing, cleared={**race.cleared, **finishes})
    return _scheduled(race, elapsed)


def undo(race: Race) -> Race:
    if not race.before_typed:
        raise Refusal("Only the latest roll can be taken back, and only if it was typed in.")
    bin = race.rolls[-1]
    cleared = {seat: at for seat, at in race.cleared.items() if at.roll < len(race.rolls)}
    return replace(
        race,
        hits=(*race.hits[:bin], race.hits[bin] - 1, *race.hits[bin + 1 :]),
        rolls=race.rolls[:-1],
        latest=race.before_typed[-1],
        before_typed=race.before_typed[:-1],
        racing={seat: board for seat, board in race.boards.items() if seat not in cleared},
        cleared=cleared,
        # A table that this reopens has no pace, and all tables must roll together.
        pace=None,
        roll_at=None,
    )


def set_pace(race: Race, every: Millis | None, elapsed: Millis) -> Race:
    _require_racing(race)
    if every is not None and every != AT_ONCE and not FASTEST <= every <= SLOWEST:
        raise Refusal("The time between automatic rolls can be from half a second to a minute.")
    return _scheduled(replace(race, pace=every), elapsed)


def _scheduled(race: Race, elapsed: Millis) -> Race:
    if race.pace is None or race.over:
        return replace(race, pace=None, roll_at=None)
    return replace(race, roll_at=elapsed + (race.pace or BETWEEN_BURSTS))


def _require_racing(race: Race) -> None:
    if race.placing:
        raise Refusal("Close placing before the first roll.")
    if race.over:
        raise Refusal("The round is over.")
