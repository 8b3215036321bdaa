"""A round's pictures. Each is of the whole room, however many tables played."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from bank.debrief.mixing import chance, parts, sentences
from bank.debrief.mixing.chance import Measured, Trades
from bank.debrief.mixing.parts import Part
from bank.debrief.mixing.sentences import By
from survival.engine import figures
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, WhichGroup, WhichTable


class Row(Struct):
    """With neither a group nor a table, it is only "the others". A table may be one group's."""

    group: WhichGroup | None
    table: WhichTable | None
    with_others: bool
    people: int


class Cell(Struct):
    trades: int
    expected: float
    # Above or below what chance explains, or neither.
    beyond: Literal[-1, 0, 1]


class Picture(Struct):
    by: By
    rows: list[Row]
    # By row and then by column, which are alike.
    cells: list[list[Cell]]
    headline: Phrase
    findings: list[Phrase]
    # All the trades between people, those that crossed, and how many would by chance.
    trades: int
    crossed: int
    expected: float
    # As a cell's, for all the trades that crossed.
    beyond: Literal[-1, 0, 1]
    # What chance means here. None if there was nothing for it to decide.
    chance: Phrase | None
    small_print: list[Phrase]
    # For a reader with more time than the wall gives.
    method: list[Phrase]


def of_round(tables: Mapping[int, Round], trades: Trades) -> dict[str, Picture]:
    """By the topic of its slide. `trades` has the seats in each trade between players."""
    first, groups = next(iter(tables.values())), parts.by_group(tables)
    if first.silos and len(silos := parts.by_table(first)) > 1:
        found = {"network": _by_table(first, silos, trades)}
        if parts.groups_beside_tables(first):
            found["groups"] = _by_group(tables, groups, trades)
        return found
    return {"network": _by_group(tables, groups, trades)} if len(groups) > 1 else {}


def _by_table(round: Round, silos: Sequence[Part], trades: Trades) -> Picture:
    def row(part: Part) -> Row:
        known = [group for seat in part.seats if (group := round.groups.get(seat))]
        own = len(set(known)) == 1 and len(known) >= parts.FEWEST_PEOPLE and not part.with_others
        table = WhichTable(part.number, round.first_seq) if part.number else None
        return Row(WhichGroup(known[0]) if own else None, table, part.with_others, len(part.seats))

    drawn, everyone = parts.rows(silos), parts.places(silos)
    measured = chance.measure(trades, dict.fromkeys(everyone, 1), everyone, parts.places(drawn))
    picture = _picture("table", [row(part) for part in drawn], measured, len(trades), False)
    picture.small_print = sentences.small_print("table", silos, len(drawn) < len(silos), False)
    return picture


def _by_group(tables: Mapping[int, Round], groups: Sequence[Part], every: Trades) -> Picture:
    drawn, place = parts.rows(groups), parts.places(groups)
    without_bots = ([seat for seat in trade if seat in place] for trade in every)
    trades = [trade for trade in without_bots if len(trade) > 1]
    sat = {s: t.silos.get(s, n) for n, t in tables.items() for s in t.groups if s in place}
    seated = len(set(sat.values()))
    unmixed = len({(sat[seat], place[seat]) for seat in place}) == seated
    # In silos anyone may trade with anyone, so tables by group still leave a choice.
    freely = unmixed and any(table.silos for table in tables.values())
    pool = dict.fromkeys(place, 1) if freely else sat
    measured = chance.measure(trades, pool, place, parts.places(drawn))
    rows = [
        Row(WhichGroup(p.number) if p.number else None, None, p.with_others, len(p.seats))
        for p in drawn
    ]
    picture = _picture("group", rows, measured, len(trades), seated > 1 and not freely)
    if trades and unmixed and not freely:
        picture.headline, picture.findings, picture.chance = sentences.NO_CHOICE, [], None
        picture.method = sentences.method(tested=False)
    if freely and picture.beyond < 0:
        picture.findings.append(sentences.SAT_BY_GROUP)
    picture.findings += sentences.standing_out(measured, drawn)
    bots = any(table.players - table.groups.keys() for table in tables.values())
    picture.small_print = sentences.small_print("group", groups, len(drawn) < len(groups), bots)
    return picture


def _picture(
    by: By, rows: list[Row], measured: Measured, trades: int, at_each_table: bool
) -> Picture:
    def cell(a: int, b: int) -> Cell:
        figure = measured.cells[min(a, b), max(a, b)]
        return Cell(figure.trades, figures.rounded(figure.expected, 1), sentences.sign(figure))

    return Picture(
        by=by,
        rows=rows,
        cells=[[cell(a, b) for b in range(len(rows))] for a in range(len(rows))],
        headline=sentences.headline(by, measured.crossings) if trades else sentences.NO_TRADES,
        findings=sentences.crossed(by, measured.crossings, trades) if trades else [],
        trades=trades,
        crossed=measured.crossings.trades,
        expected=figures.rounded(measured.crossings.expected, 1),
        beyond=sentences.sign(measured.crossings),
        chance=sentences.chance(by, at_each_table) if trades else None,
        small_print=[],
        method=sentences.method(tested=trades > 0),
    )
