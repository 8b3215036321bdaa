"""The shipped agendas' descriptions that name a game, and the rounds of which each is true."""

from collections.abc import Callable, Sequence

from survival.engine.wording import Phrase
from survival.workshops.agenda.steps.round import RoundStep

LESSON = Phrase(
    "Pupils play Knock ’m Down, count the odds, and try twice more before they see the best board."
)
REAL_CHIPS = Phrase(
    "Survival with poker chips, dominoes and a person as the banker. Players need no phone."
)
WORKSHOP = Phrase(
    "Play Survival, make a plan, play again, and take the lesson to work. For 6 to 48 people."
)
BOTH_GAMES = Phrase(
    "Both games, with time to talk: giving up safety for the group, and telling a good "
    "decision from a lucky one. For 6 to 48 people."
)
SILOS = Phrase(
    "Tables play Survival against each other. Then no table can win without the others, "
    "like departments that have become silos. For 12 people or more."
)
THREE_ROUNDS = Phrase(
    "Each table plays Survival twice, with time to plan. After a break, no table can win "
    "without the others. For 12 people or more."
)
RETURNING = Phrase(
    "For a group that has played Survival before. In this puzzle, what worked last time earns "
    "nothing. For 4 to 48 people."
)


def _games(rounds: Sequence[RoundStep]) -> set[str]:
    return {round.game for round in rounds}


TRUE_OF: Sequence[tuple[Phrase, Callable[[Sequence[RoundStep]], bool]]] = (
    (LESSON, lambda rounds: _games(rounds) == {"knockmdown"}),
    (REAL_CHIPS, lambda rounds: all(round.setup.get("real_chips") for round in rounds)),
    (WORKSHOP, lambda rounds: _games(rounds) == {"bank"}),
    (BOTH_GAMES, lambda rounds: _games(rounds) == {"bank", "knockmdown"}),
    (SILOS, lambda rounds: _games(rounds) == {"bank"} and any(round.silos for round in rounds)),
    (
        THREE_ROUNDS,
        lambda rounds: (
            _games(rounds) == {"bank"} and [r.silos for r in rounds] == [False, False, True]
        ),
    ),
    (RETURNING, lambda rounds: all(round.setup.get("rules") == "locksmith" for round in rounds)),
)
