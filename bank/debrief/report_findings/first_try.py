"""How the first real try ended. It matters most in a room that had no second."""

from collections.abc import Sequence

from bank.debrief import scores
from bank.shared.recap import as_dealt
from bank.shared.state import Bank
from survival.engine.findings import Chart, Finding, Series
from survival.engine.game import Explained
from survival.engine.rounds.each_table import as_played
from survival.engine.wording import Phrase, Plural


def of(rounds: Sequence[Explained]) -> Finding | None:
    tries = [
        round
        for round in rounds
        if any(table.size for table in round.tables.values())
        and scores.score([as_played(table) for table in round.tables.values()])
    ]
    if not tries:
        return None
    banks: list[Bank] = [table.state for table in tries[0].tables.values()]
    safe, players = sum(bank.safe for bank in banks), sum(bank.headcount for bank in banks)
    headline = Plural(
        "At the first try, {count} player out of {players} survived.",
        "At the first try, {count} players out of {players} survived.",
        count=safe,
        players=players,
    )
    winnable = [as_dealt(bank).outlook.winnable for bank in banks]
    evidence = [Phrase("This is from round {round}.", round=tries[0].number)]
    if all(winnable):
        evidence.append(Phrase("The deal had enough to save everyone."))
    elif False in winnable:
        evidence.append(Phrase("The deal did not have enough to save everyone."))
    return Finding(
        key="bank.first_try",
        weight=55 if len(tries) == 1 else 30,
        headline=Phrase("Everyone survived at the first try.") if safe == players else headline,
        evidence=evidence,
        chart=Chart(
            "bars",
            Phrase("The first try"),
            [Phrase("Survived"), Phrase("Did not survive")],
            [Series(Phrase("Players"), [safe, players - safe])],
            most=players,
        ),
        rounds=[tries[0].number],
    )


def in_the_end(banks: Sequence[Bank]) -> Phrase:
    safe, players = sum(bank.safe for bank in banks), sum(bank.headcount for bank in banks)
    if banks[0].survivors is None or not players:
        return scores.outcome(banks).words
    return Plural(
        "In the end, {count} player out of {players} survived.",
        "In the end, {count} players out of {players} survived.",
        count=safe,
        players=players,
    )
