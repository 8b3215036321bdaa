"""From a set-up to a round's settings and its deal."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from bank import deals, events
from bank.pieces import Pieces, total
from bank.shared import table_deals
from bank.shared.settings import read_setup, settings_for
from bank.solver import advice, planner
from bank.solver.advice import Position
from survival.engine.game import Start


def start(
    described: Mapping[str, Any], seats: Sequence[int], seconds: int | None, rng: Random
) -> Start:
    setup, rulebook = read_setup(described)
    chips = planner.chips_for(setup.deal, len(seats), seconds, setup.queue_seconds, rulebook)
    if setup.deal.chips is None and advice.has_formula(rulebook):
        chips = deals.shuffle_colours(chips, rng)
    first = Position(rulebook, Pieces.of_chips(chips), len(seats), setup.jokers)
    return Start(
        settings_for(setup, rulebook, chips),
        [events.Dealt(deals.hands(chips, seats, rng, rulebook.colours))],
        warning=None if advice.outlook(first).winnable else advice.why(first),
    )


def in_silos(described: Mapping[str, Any], silos: Sequence[Sequence[int]], rng: Random) -> Start:
    setup, rulebook = read_setup(described)
    colours = setup.deal.chips or deals.shuffle_colours((3, 2, 1), rng)
    chosen = table_deals.silo_deals([len(seats) for seats in silos], colours, rulebook)
    hands = {
        seat: hand
        for chips, seats in zip(chosen, silos, strict=True)
        for seat, hand in deals.hands(chips, seats, rng, rulebook.colours).items()
    }
    dealt = total(hands.values()).in_colours(rulebook.colours)
    settings = replace(settings_for(setup, rulebook, dealt), difficulty="silos")
    return Start(settings, [events.Dealt(dict(sorted(hands.items())))])
