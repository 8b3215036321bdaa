"""Whether people traded beyond their own table, or their own group."""

from collections.abc import Sequence

from bank.debrief.mixing.picture import Picture
from bank.debrief.mixing.sentences import SAT_BY_GROUP
from bank.debrief.report import Report
from bank.debrief.report_findings import first_try
from survival.engine import figures
from survival.engine.findings import Chart, Finding, Series
from survival.engine.game import Explained
from survival.engine.wording import Phrase, Plural

FEW_TRADES = 15
# More do not fit beside a finding.
MOST_GROUPS = 6
_AS_PLAYED, _BY_CHANCE = Phrase("As played"), Phrase("By chance alone")
_GROUPS = {
    -1: (90, Phrase("People leaned towards their own group when they traded.")),
    0: (45, Phrase("The trades show no clear leaning towards people’s own group.")),
    1: (70, Phrase("People leaned towards other groups when they traded.")),
}


def silos(rounds: Sequence[Explained]) -> Finding | None:
    """Of the first such round, because after it people know what is wanted."""
    tested = [(r, p) for r in rounds for p in _pictures(r) if p.by == "table" and p.trades]
    if not tested:
        return None
    round, picture = tested[0]
    leaned = picture.beyond < 0 or not picture.crossed
    headline = Phrase("When the tables needed each other, people traded across them.")
    if not picture.crossed:
        headline = Phrase("When the tables needed each other, no trade crossed between them.")
    elif leaned:
        headline = Phrase("When the tables needed each other, people leaned towards their own.")
    caution = []
    if leaned and all(row.group for row in picture.rows):
        caution.append(
            Phrase("Each table was of one group, so the game cannot tell loyalty from seating.")
        )
    elif leaned:
        caution.append(Phrase("People may have traded at their own table because it was nearest."))
    return Finding(
        key="bank.silos",
        weight=95 if leaned else 80,
        headline=headline,
        evidence=[
            Phrase("Round {round} was dealt so that no table could win alone.", round=round.number),
            Plural(
                "Of {count} trade, {crossed} crossed between tables, where chance alone would give "
                "about {expected}.",
                "Of {count} trades, {crossed} crossed between tables, where chance alone would "
                "give about {expected}.",
                count=picture.trades,
                crossed=picture.crossed,
                expected=_about(picture.expected),
            ),
            first_try.in_the_end([table.state for table in round.tables.values()]),
        ],
        caution=[*caution, *_few(picture)],
        chart=_crossings(picture, Phrase("Within a table"), Phrase("Between tables")),
        rounds=[round.number],
    )


def groups(rounds: Sequence[Explained]) -> Finding | None:
    """Of the round that says most. If the tables were the groups, `silos` has said it."""
    tested = [
        (round, picture)
        for round in rounds
        for picture in _pictures(round)
        if picture.by == "group" and picture.chance and SAT_BY_GROUP not in picture.findings
    ]
    if not tested:
        return None
    round, picture = max(tested, key=lambda each: (abs(each[1].beyond), each[1].trades))
    weight, headline = _GROUPS[picture.beyond]
    caution = _few(picture)
    if others := [other.number for other, each in tested if each.beyond != picture.beyond]:
        caution.append(
            Plural(
                "Round {rounds} did not show this.",
                "Rounds {rounds} did not show this.",
                count=len(others),
                rounds=others,
            )
        )
    chart = _crossings(picture, Phrase("Within a group"), Phrase("Between groups"))
    return Finding(
        key="bank.groups",
        weight=weight - 15 * bool(caution),
        headline=headline,
        evidence=[
            Plural(
                "Of {count} trade in round {round}, {crossed} crossed between groups, where chance "
                "alone would give about {expected}.",
                "Of {count} trades in round {round}, {crossed} crossed between groups, where "
                "chance alone would give about {expected}.",
                count=picture.trades,
                round=round.number,
                crossed=picture.crossed,
                expected=_about(picture.expected),
            )
        ],
        caution=caution,
        chart=_each_group(picture)
        if picture.beyond and len(picture.rows) <= MOST_GROUPS
        else chart,
        rounds=[round.number],
    )


def _pictures(round: Explained) -> list[Picture]:
    """Every table's report has those of the whole room."""
    report: Report = next(iter(round.reports.values()))
    return list(report.pictures.values())


def _few(picture: Picture) -> list[Phrase]:
    few = Plural(
        "This rests on only {count} trade.",
        "This rests on only {count} trades.",
        count=picture.trades,
    )
    return [few] if picture.trades < FEW_TRADES else []


def _about(expected: float) -> float:
    return figures.rounded(expected) if expected >= 10 else expected


def _crossings(picture: Picture, within: Phrase, between: Phrase) -> Chart:
    trades, crossed, expected = picture.trades, picture.crossed, _about(picture.expected)
    return Chart(
        "bars",
        Phrase("Trades between people"),
        [within, between],
        [
            Series(_AS_PLAYED, [trades - crossed, crossed]),
            Series(_BY_CHANCE, [figures.rounded(trades - expected, 1), expected]),
        ],
    )


def _each_group(picture: Picture) -> Chart:
    own = [cells[place] for place, cells in enumerate(picture.cells)]
    return Chart(
        "bars",
        Phrase("Trades within each group"),
        [
            Phrase("The others") if row.with_others else Phrase("{group}", group=row.group)
            for row in picture.rows
        ],
        [
            Series(_AS_PLAYED, [cell.trades for cell in own]),
            Series(_BY_CHANCE, [cell.expected for cell in own]),
        ],
    )
