"""The few figures that set a round of Knock 'm Down beside others."""

from msgspec import Struct

from knockmdown.play.state import Race


class Recap(Struct):
    dice: str
    tokens: int
    boards: int
    cleared: int
    rolls: int
    winning_roll: int | None
    weights: tuple[int | float, ...]
    puzzle: str


def recap(race: Race) -> Recap:
    return Recap(
        race.dice.name,
        race.settings.tokens,
        len(race.boards),
        len(race.cleared),
        len(race.rolls),
        min((finish.roll for finish in race.cleared.values()), default=None),
        race.dice.weights,
        race.dice.puzzle(race.settings.tokens),
    )
