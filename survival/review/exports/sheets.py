"""A room as sheets of rows: its events, whatever the games list, results, answers and people."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple, TypeAlias

import msgspec

from survival.engine import slow_work
from survival.engine.directory import Directory
from survival.engine.game import GAMES, Figure
from survival.engine.room_round import RoomRound
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import name_at
from survival.engine.wording import Phrase
from survival.review import dates, sentences
from survival.review.answers import in_words, typed_text
from survival.review.folding import Folded, Placed
from survival.review.people import everyone
from survival.rooms.notes.state import NoteTexts
from survival.workshops.chat.state import Talk
from survival.workshops.questions import anonymity, gathering, votes
from survival.workshops.questions.question import Question
from survival.workshops.questions.state import AskedQuestion, all_asked

Cell: TypeAlias = int | float | str | datetime | None

# Excel keeps 32,767 characters in a cell, and the deal for a very large room is longer.
LONGEST_CELL = 32_000
_WHEN = ("seq", "at", "round", "elapsed_ms")
_ANSWER = (
    *("question", "question_text", "kind", "named", "commitment", "predicts_round"),
    *("seat", "name", "table", "table_name", "text", "choice", "value", "shown"),
)


class Sheet(NamedTuple):
    columns: Sequence[str]
    # They may be made one by one, and then can be read only once.
    rows: Iterable[Sequence[Cell]]


def events(folded: Folded, listed: Directory) -> Sheet:
    def rows() -> Iterator[Mapping[str, object]]:
        entries = (placed.entry for placed in slow_work.paced(folded.log))
        typed = typed_text(entries, Snapshot(folded.state, listed))
        for placed in folded.log:
            entry, pieces = placed.entry, _data(placed)
            yield {
                **_told(folded, placed, listed, typed),
                "type": entry.event.kind,
                "actor": entry.actor,
                "actor_name": listed.name(entry.actor) if isinstance(entry.actor, int) else None,
                **dict(zip(_data_columns(len(pieces)), pieces, strict=True)),
            }

    parts = max((len(_data(placed)) for placed in slow_work.paced(folded.log)), default=1)
    named = ("type", "actor", "actor_name", "seats", "description")
    return _sheet([*_WHEN, *named, *_data_columns(parts), *_where(folded)], rows())


def of_games(name: str, folded: Folded, listed: Directory) -> Sheet:
    """The sheet that one or more games offer under this name."""
    offered = {game: found for game in GAMES if (found := GAMES[game].sheets.get(name))}

    def rows() -> Iterator[Mapping[str, object]]:
        for round in folded.state.rounds:
            if listing := offered.get(round.started.game):
                debriefs, histories = folded.debriefs(round), folded.histories(round)
                found = [
                    row for n in histories for row in listing.rows(histories[n], debriefs.get(n))
                ]
                for entry, figures in sorted(found, key=lambda row: row[0].seq):
                    yield {
                        **_told(
                            folded, folded.log[entry.seq - 1], listed, NoteTexts.of(listed).by_seq
                        ),
                        **figures,
                    }

    figures = dict.fromkeys(column for listing in offered.values() for column in listing.columns)
    return _sheet([*_WHEN, "seats", *figures, "description", *_where(folded)], rows())


def results(folded: Folded, listed: Directory) -> Sheet:
    def rows(round: RoomRound) -> Iterator[Mapping[str, object]]:
        game, debriefs = round.game, folded.debriefs(round)
        for number, history in folded.histories(round).items():
            unexplained: dict[int, dict[str, Figure]] = {
                n: {} for n in sorted(history.round.players)
            }
            figures = game.seat_results(history, debriefs[number]) if debriefs else unexplained
            for seat, own in figures.items():
                table = number if round.is_split else history.round.silos.get(seat)
                yield {
                    "round": round.number,
                    "game": round.started.game,
                    "seat": seat,
                    "name": listed.name(seat),
                    "bot": folded.state.seats[seat].bot,
                    "left": seat in history.round.departed,
                    "table": table,
                    "table_name": name_at(folded.state, listed, table, round.first_seq),
                    "group": (group := folded.state.seats[seat].group),
                    "group_name": listed.groups.get(group or 0),
                    **own,
                }

    columns = [column for name in GAMES for column in GAMES[name].result_columns]
    where = [*_where(folded), *_group(folded, listed)]
    more = [column for name in GAMES for column in GAMES[name].export_columns]
    return _sheet(
        ["round", "game", "seat", "name", "bot", "left", *columns, *where, *more],
        (row for round in folded.state.rounds if round.ended for row in rows(round)),
    )


def answers(folded: Folded, listed: Directory) -> Sheet:
    """There is no time or order here, which for an anonymous answer could point to a seat."""
    snapshot = Snapshot(folded.state, listed)

    def rows(asked: AskedQuestion, question: Question) -> Iterator[Mapping[str, object]]:
        for answer in anonymity.disclosed(snapshot, asked).answers:
            yield {
                "question": asked.id,
                "question_text": question.text,
                "kind": question.form,
                "named": question.named,
                "commitment": question.commitment,
                "predicts_round": asked.round,
                "seat": answer.seat,
                "name": answer.seat and listed.name(answer.seat),
                "table": answer.table,
                "table_name": name_at(folded.state, listed, answer.table, asked.seq),
                "text": answer.text or None,
                "choice": in_words(question, answer) if question.choices else None,
                "value": None if question.choices else _number(answer.value),
                "shown": answer.verdict == "shown" if answer.text else None,
                "bots_asked": len(asked.bots),
                "theme": gathering.theme_name(listed, asked, answer.theme) or None,
                "typed_in": answer.typed_in,
                "votes_on": asked.slate and asked.slate.question,
                "group": answer.group,
                "group_name": listed.groups.get(answer.group or 0),
            }

    worded = [(asked, votes.worded(snapshot, asked)) for asked in all_asked(folded.state)]
    given = (row for asked, words in worded if words for row in rows(asked, words))
    bots = ["bots_asked"] if any(asked.bots for asked, _ in worded) else []
    sorted_out = any(asked.themes or asked.typed_in or asked.slate for asked, _ in worded)
    themes = ["theme", "typed_in", "votes_on"] if sorted_out else []
    return _sheet([*_ANSWER, *_group(folded, listed), *bots, *themes], given)


def chat(folded: Folded, listed: Directory) -> Sheet:
    """What players typed to each other. Words that were removed or erased have no row."""
    rows = (
        {
            **_when(folded.log[line.seq - 1]),
            "kind": line.form,
            "seat": line.seat,
            "name": listed.name(line.seat),
            "table": line.table,
            "table_name": name_at(folded.state, listed, line.table, line.seq),
            "text": listed.said[line.seq],
        }
        for line in Talk.of(folded.state).typed
        if line.seq in listed.said
    )
    return _sheet([*_WHEN, "kind", "seat", "name", "table", "table_name", "text"], rows)


def people(folded: Folded, listed: Directory) -> Sheet:
    """All who are listed or seated. A removed seat is neither, unless the list has them."""
    rows = (
        {
            "seat": each.seat,
            "name": each.name,
            "id": each.on_list and each.on_list.id,
            "email": each.on_list and each.on_list.email,
            "group": listed.groups.get(each.group or 0),
            "table": each.table,
        }
        for each in everyone(folded.state, listed)
        if each.on_list or not folded.state.seats[each.seat or 0].removed
    )
    return _sheet(("seat", "name", "id", "email", "group", "table"), rows)


class Offered(NamedTuple):
    title: Phrase
    make: Callable[[Folded, Directory], Sheet]


def available() -> dict[str, Offered]:
    listed = {name: listing for game in GAMES for name, listing in GAMES[game].sheets.items()}
    return {
        "events": Offered(Phrase("Events"), events),
        **{name: Offered(each.title, partial(of_games, name)) for name, each in listed.items()},
        "results": Offered(Phrase("Results"), results),
        "answers": Offered(Phrase("Answers"), answers),
        "people": Offered(Phrase("People"), people),
        "chat": Offered(Phrase("Chat and notes"), chat),
    }


def _group(folded: Folded, listed: Directory) -> list[str]:
    """Only a room that has groups has these columns."""
    grouped = listed.groups or any(seat.group for seat in folded.state.seats.values())
    return ["group", "group_name"] if grouped else []


def _where(folded: Folded) -> list[str]:
    """Only a room that has played at tables has these columns."""
    at_tables = any(round.is_split or round.started.silos for round in folded.state.rounds)
    return ["table", "table_name"] if at_tables else []


def _when(placed: Placed) -> dict[str, object]:
    moment = placed.entry.seq, dates.moment(placed.entry.at), placed.round, placed.elapsed
    return dict(zip(_WHEN, moment, strict=True))


def _told(
    folded: Folded, placed: Placed, listed: Directory, typed: Mapping[int, str]
) -> dict[str, object]:
    return {
        **_when(placed),
        "table": placed.entry.table,
        "table_name": name_at(folded.state, listed, placed.entry.table, placed.entry.seq),
        "seats": sorted(sentences.involved(placed.entry)) or None,
        "description": sentences.sentence(placed, typed).render(name=listed.name),
    }


def _number(value: float | None) -> float | None:
    return int(value) if value is not None and value.is_integer() else value


def _data(placed: Placed) -> list[str]:
    data = msgspec.json.encode(placed.entry.event).decode()
    return [data[at : at + LONGEST_CELL] for at in range(0, len(data), LONGEST_CELL)]


def _data_columns(count: int) -> list[str]:
    return ["data", *(f"data_{part}" for part in range(2, count + 1))]


def _sheet(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> Sheet:
    cells = ([_cell(row.get(column)) for column in columns] for row in slow_work.paced(rows))
    return Sheet(columns, cells)


def _cell(value: object) -> Cell:
    """Yes and no are 1 and 0, and lists have brackets, so that no locale reads them its own way."""
    if isinstance(value, int):
        return int(value)
    if value is None or isinstance(value, float | str | datetime):
        return value
    return msgspec.json.encode(value).decode()
