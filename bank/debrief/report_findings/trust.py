"""Sacrifice and promises, in the round that had most of them."""

from collections.abc import Sequence

from bank.debrief.report import Report
from bank.debrief.report_findings.first_try import in_the_end
from bank.debrief.trust import sentences
from bank.debrief.trust.figures import GoingWithout, Trust
from bank.debrief.trust.promises import Promises
from bank.shared.state import Bank
from survival.engine.findings import Chart, Finding, Series
from survival.engine.game import Explained
from survival.engine.wording import Phrase, Plural

_KEY = "bank.trust"
_COUNT = Phrase("How many")
_GAVE_UP = Phrase("Gave up their last domino")


def of(rounds: Sequence[Explained]) -> Finding | None:
    found = [each for each in map(_of_round, rounds) if each]
    return max(found, key=lambda finding: finding.weight, default=None)


def _of_round(round: Explained) -> Finding | None:
    report: Report = next(iter(round.reports.values()))
    trust, banks = report.room_trust or report.trust, [t.state for t in round.tables.values()]
    if not (trust.without and trust.promises):
        return _from_a_record(round.number, report, banks[0]) if trust.handed_back else None
    if trust.without.people:
        return _sacrifice(round.number, trust.without, trust.promises, banks)
    safe, players = sum(bank.safe for bank in banks), sum(bank.headcount for bank in banks)
    if trust.without.undone or not 0 < safe < players:
        return None
    return _none_gave_up(round.number, trust, banks)


def _sacrifice(
    round: int, without: GoingWithout, promises: Promises, banks: Sequence[Bank]
) -> Finding:
    bars = [(_GAVE_UP, without.people), (Phrase("Got one back"), without.got_back)]
    if promises.made:
        bars.append((Phrase("Promises made"), promises.made))
    if promises.made and not promises.untold:
        bars.append((Phrase("Promises kept"), promises.kept))
    share = without.people / max(without.people, sum(bank.headcount for bank in banks))
    return Finding(
        key=_KEY,
        weight=65 + 20 * share,
        headline=Plural(
            "{count} person gave up their own safety for the group.",
            "{count} people gave up their own safety for the group.",
            count=without.people,
        ),
        evidence=[
            Phrase("In round {round} they gave up the domino that kept them safe.", round=round),
            Plural(
                "By the end, {count} had got one back.",
                "By the end, {count} had got one back.",
                count=without.got_back,
            ),
            *_promised(promises),
        ],
        chart=_chart(
            Phrase("Sacrifice and promises") if promises.made else Phrase("Sacrifice"), bars
        ),
        rounds=[round],
    )


def _none_gave_up(round: int, trust: Trust, banks: Sequence[Bank]) -> Finding:
    safe, players = sum(bank.safe for bank in banks), sum(bank.headcount for bank in banks)
    bars = [(Phrase("Survived"), safe), (Phrase("Did not survive"), players - safe), (_GAVE_UP, 0)]
    return Finding(
        key=_KEY,
        weight=50,
        headline=Phrase("Nobody who was safe gave that up for the others."),
        evidence=[
            Phrase("In round {round}, nobody gave up the domino that kept them safe.", round=round),
            in_the_end(banks),
            *(_promised(trust.promises) if trust.promises else ()),
        ],
        caution=[Phrase("They may not have seen how it could help.")],
        chart=_chart(Phrase("Sacrifice"), bars),
        rounds=[round],
    )


def _from_a_record(round: int, report: Report, bank: Bank) -> Finding:
    doubt = report.record and report.record.caution
    return Finding(
        key=_KEY,
        weight=60,
        headline=sentences.headline(report.trust),
        evidence=[
            Phrase("In round {round}, a domino was what kept a player safe.", round=round),
            in_the_end([bank]),
        ],
        caution=[sentences.BEYOND_THE_RECORD, *([doubt] if doubt else [])],
        chart=_chart(
            Phrase("The banker’s record"),
            [
                (Phrase("Bank trades"), bank.exchanges),
                (Phrase("Dominoes handed back"), report.trust.handed_back),
            ],
        ),
        rounds=[round],
    )


def _promised(promises: Promises) -> list[Phrase]:
    made = Plural(
        "People made {count} promise of a domino.",
        "People made {count} promises of a domino.",
        count=promises.made,
    )
    kept = Plural("They kept {count}.", "They kept {count}.", count=promises.kept)
    rest = [
        Plural(
            "Others made good {count} more.",
            "Others made good {count} more.",
            count=promises.by_others,
        ),
        Plural(
            "Another {count} no longer mattered.",
            "Another {count} no longer mattered.",
            count=promises.not_needed,
        ),
        Plural(
            "At the end, {count} was still open.",
            "At the end, {count} were still open.",
            count=promises.still_open,
        ),
    ]
    if not promises.made or promises.untold:
        return [made] if promises.made else []
    return [made, kept, *(each for each in rest if each.values["count"])]


def _chart(title: Phrase, bars: Sequence[tuple[Phrase, int]]) -> Chart:
    return Chart(
        "bars", title, [label for label, _ in bars], [Series(_COUNT, [n for _, n in bars])]
    )
