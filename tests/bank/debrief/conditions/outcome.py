"""How a round ended, and what its deal allowed."""

from tests.bank.debrief.conditions.moments import clock
from tests.bank.solver import plain_search


def sells_nothing(f):
    moves = plain_search.exchanges(f.rules, False)
    return not any(gets.domino for _, _, gets in moves) or not f.ceiling()


def is_perfect(f):
    """Whether the chart's line for perfect play is that of the deal."""
    (_, reached), moves = f.report.best_curve[-1], len(f.report.best_curve) - 1
    if f.deal.left is None:
        return reached == f.ceiling()
    return reached >= f.deal.players and moves == f.deal.left


def as_dealt(f, said):
    return said.players == f.deal.players


OUTCOME = {
    "The survivors have not been counted.": lambda f, s: f.survivors is None,
    "Everyone had left before the round ended.": lambda f, s: not f.players,
    "Everyone survived.": lambda f, s: f.won,
    "Everyone was safe.": lambda f, s: f.won,
    "After {time}, everyone was safe.": lambda f, s: f.won and s.time == clock(f.duration),
    "Nobody survived.": lambda f, s: f.survivors == 0 < f.players,
    "{count} person out of {players} survived.": lambda f, s: (
        (s.count, s.players) == (f.survivors, f.players)
    ),
    "{count} person was safe.": lambda f, s: s.count == f.survivors,
    "After {time}, the group had {count} domino.": lambda f, s: (
        (s.time, s.count) == (clock(f.duration), f.dominoes)
    ),
    "The group ended with no dominoes.": lambda f, s: f.dominoes == 0 < f.players,
    "The group ended with enough dominoes for everyone.": lambda f, s: f.dominoes >= f.players > 0,
    "The group ended with {count} domino, and needed {players}.": lambda f, s: (
        s.count == f.dominoes < f.players == s.players
    ),
    "{count} spare domino saved nobody.": lambda f, s: s.count == f.dominoes - f.survivors > 0,
    "There were enough dominoes for everyone, but they were not handed round.": lambda f, s: (
        f.survivors < f.players <= f.dominoes
    ),
    "When the round ended, {count} more bank trade could still have saved everyone.": lambda f, s: (
        s.count == f.end.left
    ),
    "The group never used Rule 2, and without it not everyone can survive. "
    "{count} more bank trade would have saved everyone.": lambda f, s: (
        f.exact and not f.handed_back and s.count == f.end.left > f.players - f.dominoes
    ),
    "There was a way to save everyone.": lambda f, s: (
        f.end.left is not None or (f.deal.left is not None and not f.changed)
    ),
}
DEAL = {
    "Perfect play would have saved everyone in {count} bank trade.": lambda f, s: (
        not f.changed and s.count == f.deal.left
    ),
    "The shortest way to save everyone takes {count} bank trade.": lambda f, s: (
        not f.changed and s.count == f.deal.left
    ),
    "With this deal, not everyone could have survived.": lambda f, s: (
        f.deal.left is None and not (f.changed or f.won)
    ),
    "This deal could not be won. Here is the idea, for a deal that can be.": lambda f, s: (
        f.deal.left is None
    ),
    "With the deal as dealt, to a group of {players}, perfect play would have saved everyone in "
    "{count} bank trade.": lambda f, s: as_dealt(f, s) and s.count == f.deal.left,
    "With the deal as dealt, to a group of {players}, not everyone could have survived.": (
        lambda f, s: as_dealt(f, s) and f.deal.left is None
    ),
    "With the deal as dealt, there was a way to save everyone.": lambda f, s: (
        f.deal.left is not None
    ),
    "With the deal as dealt, at most {most} of {players} could survive if nobody gave up a "
    "domino.": lambda f, s: as_dealt(f, s) and s.most == f.ceiling(),
    "The most who can survive if nobody gives up a domino": lambda f, s: (
        not f.changed and f.report.rounds[-1].recap.rule1_ceiling == f.ceiling()
    ),
    "With two chips each, Rule 1 alone can never save everyone.": lambda f, s: not f.rules,
    "Dominoes with perfect play, at this group’s pace": lambda f, s: (
        not f.changed and is_perfect(f)
    ),
    "Dominoes with perfect play of the deal as dealt": lambda f, s: is_perfect(f),
    "At the same pace, the best play reaches {count} domino after {time}.": lambda f, s: (
        not f.changed and s.count == (f.ceiling() if f.deal.left is None else f.players)
    ),
    "Under these rules the bank never pays out a domino.": lambda f, s: sells_nothing(f),
    "Not everyone can survive: the solver has ruled out every way of playing.": lambda f, s: (
        f.deal.left is None
    ),
    "Everyone can survive, and nobody has to give up a domino.": lambda f, s: (
        f.ceiling() == f.deal.players
    ),
    "Everyone can survive, but only if dominoes go back to the bank.": lambda f, s: (
        f.deal.left is not None and f.ceiling() < f.deal.players
    ),
}
# Only where the search was cut short, which the test arranges.
UNPROVEN = {
    "The computer could not work out whether everyone could still have survived.": lambda f, s: (
        f.solver_gave_up
    ),
    "The solver ran out of time, and cannot say whether everyone can survive.": lambda f, s: (
        f.solver_gave_up
    ),
    "The computer found no way to save everyone with this deal.": lambda f, s: (
        f.solver_gave_up or f.deal.left is None
    ),
    "Everyone could still have survived when the round ended.": lambda f, s: f.end.left is not None,
    "The computer found a way to save everyone in {count} bank trade.": lambda f, s: (
        s.count >= f.deal.left
    ),
}
