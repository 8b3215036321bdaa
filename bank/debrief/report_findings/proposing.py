from collections.abc import Sequence

from bank.debrief.report_findings import first_try, mixing, trust
from survival.engine.findings import Finding
from survival.engine.game import Explained


def of(rounds: Sequence[Explained]) -> list[Finding]:
    found = mixing.silos(rounds), mixing.groups(rounds), trust.of(rounds), first_try.of(rounds)
    return [finding for finding in found if finding]
