"""A round beside the earlier ones."""


def lead(f, said):
    """By how much this round's share of survivors is above that of an earlier one."""
    before = f.rounds[said.round]
    return f.survivors / f.players - before.survivors / before.players


def more(f, said):
    before = f.rounds[said.round]
    return f.survivors - before.survivors if before.players == f.players > 0 else None


ROUNDS = {
    "The survivors have not been counted in every round.": lambda f, s: any(
        each.survivors is None for each in f.rounds.values()
    ),
    "Everyone had left before round {round} ended.": lambda f, s: not f.rounds[s.round].players,
    "The same share of the group survived as in round {round}.": lambda f, s: lead(f, s) == 0,
    "A larger share of the group survived than in round {round}.": lambda f, s: lead(f, s) > 0,
    "A smaller share of the group survived than in round {round}.": lambda f, s: lead(f, s) < 0,
    "The same number of people survived as in round {round}.": lambda f, s: more(f, s) == 0,
    "{count} more person survived than in round {round}.": lambda f, s: more(f, s) == s.count,
    "{count} person fewer survived than in round {round}.": lambda f, s: more(f, s) == -s.count,
    "These rounds were played by different rules.": lambda f, s: any(
        each.rules != f.rules for each in f.rounds.values()
    ),
    "In round {rounds}, people or chips came or went after the deal.": lambda f, s: (
        s.rounds == [number for number, each in f.rounds.items() if each.changed]
    ),
    "Bank trades that a rewind undid are not counted.": lambda f, s: any(
        each.stood != each.at_bank for each in f.rounds.values()
    ),
    "Not every round has an exact record of its bank trades.": lambda f, s: (
        not all(each.exact for each in f.rounds.values())
    ),
    "Fewest bank trades for the deal as dealt": lambda f, s: any(
        each.changed for each in f.rounds.values()
    ),
    "Fewest bank trades that save everyone": lambda f, s: (
        not any(each.changed for each in f.rounds.values())
    ),
}
