"""A room as three tables: its events, its exchanges, and each player's results."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

import msgspec

from survival.review import archive, reporting, sentences
from survival.review.folding import Folded, Placed
from survival.rooms.game import GAMES
from survival.rooms.play.directory import Directory
from survival.rooms.rounds import Round

Cell: TypeAlias = int | float | str | datetime | None

# Excel keeps 32,767 characters in a cell, and the deal for a very large room is longer.
LONGEST_CELL = 32_000
_WHEN = ("seq", "at", "round", "elapsed_ms")


class Sheet(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def events(folded: Folded, listed: Directory) -> Sheet:
    rows, parts = [], 1
    for placed in folded.log:
        entry, data = placed.entry, msgspec.json.encode(placed.entry.event).decode()
        pieces = [data[at : at + LONGEST_CELL] for at in range(0, len(data), LONGEST_CELL)]
        parts = max(parts, len(pieces))
        rows.append(
            {
                **_told(placed, listed),
                "type": entry.event.kind,
                "actor": entry.actor,
                "actor_name": listed.name(entry.actor) if isinstance(entry.actor, int) else None,
                **dict(zip(_data_columns(len(pieces)), pieces, strict=True)),
            }
        )
    named = ("type", "actor", "actor_name", "seats", "description")
    return _sheet([*_WHEN, *named, *_data_columns(parts)], rows)


def exchanges(folded: Folded, listed: Directory) -> Sheet:
    def rows() -> Iterator[Mapping[str, object]]:
        for round in folded.state.rounds:
            game = reporting.of(round.started.game)
            for entry, figures in game.exchanges(folded.history(round), folded.debrief(round)):
                yield {**_told(folded.log[entry.seq - 1], listed), **figures}

    figures = [column for name in GAMES for column in reporting.of(name).EXCHANGE_COLUMNS]
    return _sheet([*_WHEN, "seats", *figures, "description"], rows())


def results(folded: Folded, listed: Directory) -> Sheet:
    def figures_of(round: Round) -> Mapping[int, Mapping[str, object]]:
        if debrief := folded.debrief(round):
            return reporting.of(round.started.game).results(folded.history(round), debrief)
        return {seat: {} for seat in sorted(round.players)}

    rows = (
        {
            "round": round.number,
            "game": round.started.game,
            "seat": seat,
            "name": listed.name(seat),
            "bot": folded.state.seats[seat].bot,
            "left": seat in round.departed,
            **figures,
        }
        for round in folded.state.rounds
        if round.ended
        for seat, figures in figures_of(round).items()
    )
    figures = [column for name in GAMES for column in reporting.of(name).RESULT_COLUMNS]
    return _sheet(["round", "game", "seat", "name", "bot", "left", *figures], rows)


SHEETS: Mapping[str, Callable[[Folded, Directory], Sheet]] = {
    "events": events,
    "exchanges": exchanges,
    "results": results,
}


def _told(placed: Placed, listed: Directory) -> dict[str, object]:
    return {
        "seq": placed.entry.seq,
        "at": archive.moment(placed.entry.at),
        "round": placed.round,
        "elapsed_ms": placed.elapsed,
        "seats": sorted(sentences.involved(placed.entry)) or None,
        "description": sentences.sentence(placed, listed.notes).render(name=listed.name),
    }


def _data_columns(count: int) -> list[str]:
    return ["data", *(f"data_{part}" for part in range(2, count + 1))]


def _sheet(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> Sheet:
    return Sheet(columns, [[_cell(row.get(column)) for column in columns] for row in rows])


def _cell(value: object) -> Cell:
    """Yes and no are 1 and 0, and lists have brackets, so that no locale reads them its own way."""
    if isinstance(value, int):
        return int(value)
    if value is None or isinstance(value, float | str | datetime):
        return value
    return msgspec.json.encode(value).decode()
