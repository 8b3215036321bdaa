"""The round in one paragraph, for a reader who was not there."""

from bank.debrief import findings
from bank.debrief.account import Account
from bank.debrief.trust import figures, sentences
from bank.rulebooks import explaining
from survival.engine.wording import Phrase, Plural


def paragraph(account: Account, silos: bool) -> list[Phrase]:
    bank, said = account.bank, list[Phrase | None]()
    if rules := bank.settings.rules:
        said.append(Phrase("The puzzle was “{title}”.", title=explaining.title(rules)))
    if account.from_a_record:
        said.append(Phrase("The round was played with real chips, and a banker kept the record."))
    said += [
        findings.perfect_play(account),
        *findings.comings_and_goings(account),
        *_trips(account),
    ]
    said.append(_wasted(account))
    for dead_end in account.dead_ends[-1:]:
        said += [findings.how_it_was_lost(dead_end), findings.way_out(dead_end)]
    said += [_handed_back(account), findings.why_spared(account)]
    said += sentences.for_the_sponsor(figures.of(account), account.won)
    if silos:
        said += [findings.ONLY_TOGETHER, findings.first_crossing(account)]
    return [sentence for sentence in said if sentence]


def _trips(account: Account) -> list[Phrase]:
    stood, undone = account.bank.exchanges, account.undone_exchanges
    if account.incomplete:
        return [findings.MISSING, findings.CORRECTED] if account.recounts else [findings.MISSING]
    if account.recounts:
        recorded = Plural(
            "The banker recorded {count} bank trade.",
            "The banker recorded {count} bank trades.",
            count=stood,
        )
        return [recorded if stood else findings.NONE_RECORDED, findings.CORRECTED]
    if not account.graded:
        return [Phrase("Nobody bought anything from the bank.")]
    trips = Plural(
        "The group traded at the bank {count} time.",
        "The group traded at the bank {count} times.",
        count=stood + undone,
    )
    taken_back = Plural(
        "A rewind undid {count} of those trades.",
        "A rewind undid {count} of those trades.",
        count=undone,
    )
    return [trips, taken_back if stood else findings.ALL_UNDONE] if undone else [trips]


def _wasted(account: Account) -> Phrase | None:
    """The measure of play that holds whoever came or went."""
    if not (account.exact and account.graded):
        return None
    if wasted := sum(graded.wasted for graded in account.graded if not graded.undone):
        return Plural(
            "Detours made the way to saving everyone {count} bank trade longer.",
            "Detours made the way to saving everyone {count} bank trades longer.",
            count=wasted,
        )
    flawless = all(graded.grade == "best" and not graded.undone for graded in account.graded)
    return Phrase("No bank trade was wasted.") if flawless else None


def _handed_back(account: Account) -> Phrase | None:
    if account.stood("rule2") and account.bank.has_formula:
        return Phrase(
            "People who were already safe handed their dominoes back, so that others could have "
            "one."
        )
    if account.stood("rule2"):
        return Phrase("Some dominoes were handed back to the bank.")
    if account.first("rule2"):
        return findings.HANDED_BACK_IN_VAIN
    if account.graded and account.exact:
        return Phrase("Nobody handed a domino back to the bank.")
    return None
