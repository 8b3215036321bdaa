"""One room's rows of each sheet."""

from collections.abc import Iterator, Mapping
from heapq import merge
from typing import TypeAlias

from survival.engine.directory import Directory
from survival.engine.room_round import RoomRound
from survival.engine.rounds import scores
from survival.engine.rounds.history import History
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import name_at
from survival.engine.tidy import Transfer
from survival.review import dates, people
from survival.review.answers import in_words
from survival.review.folding import Folded
from survival.review.tidy.schema import Schema
from survival.workshops.questions import anonymity, gathering, votes
from survival.workshops.questions.state import all_asked

Row: TypeAlias = Mapping[str, object]


def rounds(folded: Folded, listed: Directory, schema: Schema) -> Iterator[Row]:
    state = folded.state
    scored = {attempt.round.number: attempt for attempt in scores.attempts(state)}
    for round in state.rounds:
        started, game, attempt = round.started, round.game, scored.get(round.number)
        own: dict[str, object] = {}
        if tables := list(round.tables.values()):
            figures = game.tidy.figures([table.state for table in tables])
            own = {**figures, **game.tidy.settings(tables[0].started)}
        yield {
            "round": round.number,
            "title": listed.title,
            "rehearsal": state.rehearsal,
            "game": started.game,
            "try": attempt and attempt.number,
            "started": dates.moment(folded.log[round.first_seq - 1].entry.at),
            "ending": round.ended and round.ended.reason,
            "elapsed_ms": round.ended and round.clock.spent,
            "seconds": started.seconds,
            "seconds_added": (round.clock.limit or 0) // 1000 - (started.seconds or 0),
            "break_seconds": started.break_seconds,
            "players": round.opening_size if round.real_chips else len(started.seats),
            "players_at_end": round.size,
            "bots": sum(bool(state.seats[seat].bot) for seat in round.seating),
            "tables": len(set(started.silos.values()) if started.silos else tables),
            "silos": bool(started.silos),
            "percent": attempt and float(attempt.score.percent),
            "measure": game.scoring and str(game.scoring.meaning),
            **schema.cells(started.game, own),
        }


def players(folded: Folded, listed: Directory, schema: Schema) -> Iterator[Row]:
    state = folded.state
    tries = {attempt.round.number: attempt.number for attempt in scores.attempts(state)}
    on_the_list = {p.seat: p for p in people.as_of(state, people.RoomList.of(listed).people)}
    for round in state.rounds:
        game, debriefs, at_start = round.game, folded.debriefs(round), set(round.started.seats)
        for number, history in folded.histories(round).items():
            played = history.round
            results = game.seat_results(history, debriefs[number]) if debriefs else {}
            for seat in sorted(played.players | played.departed):
                own = {**results.get(seat, {}), "hand": game.tidy.hand(played.state, seat)}
                table = number if round.is_split else played.silos.get(seat)
                group = played.groups.get(seat, state.seats[seat].group)
                person = on_the_list.get(seat)
                yield {
                    "round": round.number,
                    "seat": seat,
                    "game": round.started.game,
                    "try": tries.get(round.number),
                    "name": listed.name(seat),
                    "id": person and person.id,
                    "email": person and person.email,
                    "bot": bool(state.seats[seat].bot),
                    "came_late": seat not in at_start,
                    "left": seat in played.departed,
                    **_where(folded, listed, table, group, round.first_seq),
                    "table_finished_ms": played.finish and played.finish.elapsed,
                    **schema.cells(round.started.game, own),
                }


def transfers(folded: Folded, listed: Directory, schema: Schema) -> Iterator[Row]:
    for round in folded.state.rounds:
        tables = (_at_table(round, *each) for each in folded.histories(round).items())
        for number, (seq, row) in enumerate(merge(*tables, key=lambda each: each[0]), 1):
            yield {"round": round.number, "transfer": number, "seq": seq, **row}


def answers(folded: Folded, listed: Directory, schema: Schema) -> Iterator[Row]:
    state = folded.state
    for asked in all_asked(state):
        if (question := votes.worded(Snapshot(state, listed), asked)) is None:
            continue
        after = sum(round.first_seq < asked.seq for round in state.rounds)
        given = anonymity.disclosed(Snapshot(state, listed), asked).answers
        # Such a vote's choices are people's words, which `choice` would give out unasked.
        among_answers = bool(asked.slate and not asked.slate.themes)
        for number, answer in enumerate(given, 1):
            chosen = in_words(question, answer) if question.choices else None
            yield {
                "round": after or None,
                "question": asked.id,
                "answer": number,
                "question_text": question.text,
                "kind": question.form,
                "named": question.named,
                "commitment": question.commitment,
                "predicts_round": asked.round,
                "bots_asked": len(asked.bots),
                "seat": answer.seat,
                "name": answer.seat and listed.name(answer.seat),
                **_where(folded, listed, answer.table, answer.group, asked.seq),
                "text": chosen if among_answers else answer.text,
                "choice": None if among_answers else chosen,
                "value": None if answer.value is None else answer.value + bool(question.choices),
                "shown": answer.verdict == "shown" if answer.text else None,
                "theme": gathering.theme_name(listed, asked, answer.theme),
                "typed_in": answer.typed_in,
                "votes_on": asked.slate and asked.slate.question,
            }


BY_SHEET = {"rounds": rounds, "players": players, "transfers": transfers, "answers": answers}


def _at_table(round: RoomRound, number: int, history: History) -> Iterator[tuple[int, Row]]:
    played, game = history.round, round.game
    undone = set(game.undone(history))

    def row(seq: int, elapsed: int, transfer: Transfer) -> tuple[int, Row]:
        table = number if round.is_split else played.silos.get(transfer.seat or 0)
        when = {"elapsed_ms": elapsed, "table": table, "undone": seq in undone}
        return seq, when | transfer._asdict()

    opening = game.opening(played.started.settings, played.started.seats)
    for transfer in game.tidy.opening_transfers(opening):
        yield row(played.first_seq, 0, transfer)
    for step in history.transitions():
        for transfer in game.tidy.transfers(step.before.state, step.after.state, step.entry.event):
            yield row(step.entry.seq, step.elapsed, transfer)


def _where(
    folded: Folded, listed: Directory, table: int | None, group: int | None, seq: int
) -> Row:
    return {
        "table": table,
        "table_name": name_at(folded.state, listed, table, seq),
        "group": group,
        "group_name": listed.groups.get(group or 0),
    }
