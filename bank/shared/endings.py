"""The wall's headline when a round ends. It cannot wait for the debrief."""

from bank.shared.state import Bank
from survival.engine.wording import Phrase

DESERTED = Phrase("Everyone had left before the round ended.")
# The share of survivors from which a defeat is a near miss.
NEARLY = 0.75


def ending(bank: Bank) -> Phrase:
    if bank.survivors is None:
        return Phrase("Time is up.")
    if not bank.headcount:
        return DESERTED
    if bank.survivors == bank.headcount:
        return Phrase("Everyone survived!")
    if bank.survivors >= NEARLY * bank.headcount:
        return Phrase("So close!")
    return Phrase("Not everyone survived this time.")
