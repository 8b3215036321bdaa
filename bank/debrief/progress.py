"""A group's rounds side by side."""

from collections.abc import Sequence

from msgspec import Struct

from bank.shared.recap import Recap, recap
from bank.shared.state import Bank
from survival.engine.log import Millis
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, Plural

ROUNDS_COMPARED = 6


class Comparison(Struct):
    number: int
    elapsed: Millis
    recap: Recap
    classic: bool
    # As those of the round that is being explained.
    same_rules: bool
    # What stands in place of the recap's fewest exchanges, if it has none.
    no_fewest: Phrase | None
    # How many were made. None with real chips.
    promises: int | None


def fewest_heading(rounds: Sequence[Comparison]) -> Phrase:
    if any(each.recap.changed for each in rounds):
        return Phrase("Fewest bank trades for the deal as dealt")
    return Phrase("Fewest bank trades that save everyone")


def beside(rounds: Sequence[Comparison], banks: Sequence[Bank]) -> list[Phrase]:
    said = []
    if not all(each.same_rules for each in rounds):
        said.append(Phrase("These rounds were played by different rules."))
    if changed := [each.number for each in rounds if each.recap.changed]:
        said.append(
            Plural(
                "In round {rounds}, people or chips came or went after the deal.",
                "In rounds {rounds}, people or chips came or went after the deal.",
                count=len(changed),
                rounds=changed,
            )
        )
    if any(bank.undone_exchanges for bank in banks):
        said.append(Phrase("Bank trades that a rewind undid are not counted."))
    if not all(bank.exact for bank in banks):
        said.append(Phrase("Not every round has an exact record of its bank trades."))
    return said


def comparison(round: Round, latest: Bank) -> Comparison:
    bank: Bank = round.state
    same_rules, figures, no_fewest = bank.rulebook == latest.rulebook, recap(bank), None
    if figures.fewest_exchanges is None:
        no_fewest = Phrase("impossible") if figures.proven else Phrase("not known")
    return Comparison(
        number=round.number,
        elapsed=round.clock.spent,
        recap=figures,
        classic=bank.has_formula,
        same_rules=same_rules,
        no_fewest=no_fewest,
        promises=bank.promises_made(),
    )
