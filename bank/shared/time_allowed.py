"""Whether an agenda gives a round the time that people need for it."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from bank.pieces import Pieces
from bank.shared import table_deals
from bank.shared.settings import read_setup
from bank.solver import advice, planner, real_people
from bank.solver.advice import Position
from survival.engine.timing import Experience
from survival.engine.wording import Phrase


def too_short(
    described: Mapping[str, Any], seconds: int, players: int, known: Experience
) -> Phrase | None:
    """A banker cannot be hurried, so real chips must allow for a slow group.

    On phones `players` is only an example, so it takes a clock too short for a quick one.
    """
    setup, _ = read_setup(described)
    players = setup.players or players
    if not setup.real_chips:
        described = table_deals.setup_for(described, players)
    setup, rulebook = read_setup(described)
    queue = 0 if setup.real_chips else setup.queue_seconds
    chips = planner.chips_for(setup.deal, players, seconds, queue, rulebook, setup.real_chips)
    trades = advice.outlook(Position(rulebook, Pieces.of_chips(chips), players, setup.jokers)).left
    if not trades:
        return None
    people = real_people.expected(known, rulebook, setup.real_chips)
    if setup.deal.pace != planner.PAPER_PACE:
        people = people.at_a_pace_of(setup.deal.pace, players)
    needed = people.estimate(trades, players, queue)
    values = {"trades": trades, "least": max(1, needed.least // 60), "most": ceil(needed.most / 60)}
    if setup.real_chips and seconds < needed.most:
        return Phrase(
            "One banker has to make {trades} bank trades. With finding the trick, that takes "
            "{least} to {most} min, so the clock may run out first.",
            **values,
        )
    if seconds < needed.least:
        return Phrase(
            "The clock is too short for everyone to survive. A group of {players} that finds the "
            "trick takes {least} to {most} min.",
            players=players,
            **values,
        )
    return None
