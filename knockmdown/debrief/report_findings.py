"""What the sponsor's report could lead with: how good the boards were, and the part of luck."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from knockmdown.debrief import progress
from knockmdown.debrief.report import Report
from survival.engine import figures
from survival.engine.findings import Chart, Finding, Series
from survival.engine.game import Explained
from survival.engine.wording import Phrase, Plural

# With fewer, a figure about the room is one about a person.
FEWEST_BOARDS = 3
# In percent above the best board's rolls.
CLOSE, FAR = 10, 50


def of(rounds: Sequence[Explained]) -> list[Finding]:
    """Both are of the first round that shows them, when nobody had seen the answer."""
    raced = [round for round in rounds if len(_above(round)) >= FEWEST_BOARDS]
    upsets = [round for round in raced if any(report.upset for report in _reports(round))]
    return [*map(_skill, raced[:1]), *map(_luck, upsets[:1])]


def _above(round: Explained) -> list[float]:
    played = (progress.played(table) for table in round.tables.values())
    return [p for each in played if each.raced for p in progress.measured(each).above.values()]


def _reports(round: Explained) -> list[Report]:
    return list(round.reports.values())


def _skill(round: Explained) -> Finding:
    above = _above(round)
    typical, close = figures.rounded(median(above)), sum(each <= CLOSE for each in above)
    far = sum(each > FAR for each in above)
    headline = Phrase("A typical board was about as good as the best possible.")
    if typical:
        headline = Phrase(
            "A typical board needed {percent}% more rolls than the best possible.", percent=typical
        )
    return Finding(
        key="knockmdown.boards",
        weight=68,
        headline=headline,
        evidence=[
            Phrase(
                "The boards of round {round} are measured by the rolls that they need on average, "
                "so luck plays no part.",
                round=round.number,
            ),
            Plural(
                "{count} board out of {boards} came within {percent}% of the best.",
                "{count} boards out of {boards} came within {percent}% of the best.",
                count=close,
                boards=len(above),
                percent=CLOSE,
            ),
        ],
        chart=Chart(
            "bars",
            Phrase("Boards, by the extra rolls that they need"),
            [
                Phrase("Up to {most}%", most=CLOSE),
                Phrase("{least}% to {most}%", least=CLOSE, most=FAR),
                Phrase("Over {least}%", least=FAR),
            ],
            [Series(Phrase("Boards"), [close, len(above) - close - far, far])],
        ),
        rounds=[round.number],
    )


def _luck(round: Explained) -> Finding:
    won = [each for n, each in round.reports.items() if round.tables[n].state.cleared]
    upsets = sum(report.upset for report in _reports(round))
    # Rounded up, so that "more than" is true.
    likeliest = ceil(100 * max(report.by_wins[0].win_share for report in won) - 1e-9)
    if len(round.tables) == 1:
        headline = Phrase("The best board in the room did not win.")
        chart = Chart(
            "bars",
            Phrase("The likeliest winner’s chances"),
            [Phrase("Of winning"), Phrase("Of losing")],
            [Series(Phrase("Chance"), [likeliest, 100 - likeliest])],
            unit="percent",
            most=100,
        )
    else:
        headline = Plural(
            "At {count} table out of {tables}, the best board did not win.",
            "At {count} tables out of {tables}, the best board did not win.",
            count=upsets,
            tables=len(won),
        )
        chart = Chart(
            "bars",
            Phrase("Tables, by which board won"),
            [Phrase("The table’s best"), Phrase("Another")],
            [Series(Phrase("Tables"), [len(won) - upsets, upsets])],
        )
    return Finding(
        key="knockmdown.luck",
        weight=58,
        headline=headline,
        evidence=[
            Phrase(
                "In round {round}, no board had more than a {percent}% chance of winning.",
                round=round.number,
                percent=likeliest,
            ),
            Phrase("A good result does not prove a good decision."),
        ],
        chart=chart,
        rounds=[round.number],
    )
