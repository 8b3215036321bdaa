"""The columns that every game shares, and what they mean."""

from typing import NamedTuple

from survival.engine.tidy import Column


class Layout(NamedTuple):
    description: str
    key: tuple[str, ...]
    columns: tuple[Column, ...]


# They hold names and IDs, or words in which people may have put them.
PERSONAL = frozenset({"title", "name", "id", "email", "table_name", "text"})

_ROOM = Column("room", "string", "The room's code.")
_ROUND = Column("round", "integer", "The round's number in its room, from 1.")
_FILED = (
    Column("series", "string", "The series that the room is in."),
    Column("label", "string", "The room's label, such as a class or a condition."),
)
_GAME = Column("game", "string", "The game's short name.")
_TRY = Column("try", "integer", "Counts the room's scored rounds of this game. Empty if unscored.")
_TABLE = Column("table", "integer", "The table's number. Empty in a room without tables.")
_WHERE = (
    _TABLE,
    Column("table_name", "string", "The table's name, if it had one."),
    Column("group", "integer", "The number of their group, such as a department, in this room."),
    Column("group_name", "string", "That group's name."),
)
_NAME = Column("name", "string", "The name on their seat.")

_ROUNDS = (
    *(_ROOM, _ROUND, *_FILED),
    Column("title", "string", "The room's title."),
    Column("rehearsal", "boolean", "The room is a rehearsal."),
    *(_GAME, _TRY),
    Column("started", "datetime", "When the round began, in UTC."),
    Column("ending", "string", "finished, deadline or called. Empty while the round is open."),
    Column("elapsed_ms", "integer", "The milliseconds of play, without pauses. Empty while open."),
    Column("seconds", "integer", "The time limit as it was set. Empty if there was none."),
    Column("seconds_added", "integer", "What the facilitator added to that."),
    Column("break_seconds", "integer", "The planning break that was set to follow."),
    Column("players", "integer", "How many began the round, bots included."),
    Column("players_at_end", "integer", "How many were in it at the end."),
    Column("bots", "integer", "How many of its seats were bots'."),
    Column("tables", "integer", "How many tables played, or 1 in a room without tables."),
    Column("silos", "boolean", "The tables played one game, which none could win alone."),
    Column("percent", "number", "The score by which rooms are compared. See `measure`."),
    Column("measure", "string", "What `percent` measures in this game."),
)
_PLAYERS = (
    *(_ROOM, _ROUND),
    Column("seat", "integer", "Their number in the room, which is the same in every round."),
    *(*_FILED, _GAME, _TRY, _NAME),
    Column("id", "string", "Their ID on the room's list."),
    Column("email", "string", "Their address on the room's list."),
    Column("bot", "boolean", "The seat is a bot's."),
    Column("came_late", "boolean", "They joined the round after it had begun."),
    Column("left", "boolean", "They were removed from the round, and did not return."),
    *_WHERE,
    Column("table_finished_ms", "integer", "The play time at which their own table finished."),
)
_TRANSFERS = (
    *(_ROOM, _ROUND),
    Column("transfer", "integer", "Counts a round's rows, from 1, in the order of `seq`."),
    Column("seq", "integer", "The event's place in the room's log. One trade has several rows."),
    Column("elapsed_ms", "integer", "The milliseconds of play until then."),
    _TABLE,
    Column("seat", "integer", "Whose hand changed. Empty with real chips, for the whole group."),
    Column("piece", "string", "The kind of piece, such as red or domino."),
    Column("change", "integer", "How many came, or if negative, went. They add up to the hand."),
    Column("cause", "string", "Such as deal, gift, swap, rule1, grant, passed_on or rewind."),
    Column("undone", "boolean", "It was taken back later, by rows of their own."),
)
_ANSWERS = (
    _ROOM,
    Column("round", "integer", "The last round begun before the question. Empty if none was."),
    Column("question", "integer", "The question's number in its room, from 1."),
    Column("answer", "integer", "Counts its rows. Anonymous ones are sorted by what they say."),
    *_FILED,
    Column("question_text", "string", "The question as it was asked."),
    Column("kind", "string", "text, choice, scale or number."),
    Column("named", "boolean", "People answered under their names."),
    Column("commitment", "boolean", "It asked for a commitment."),
    Column("predicts_round", "integer", "The round whose result it asked people to predict."),
    Column("bots_asked", "integer", "How many bots were asked it too."),
    Column("seat", "integer", "Who answered. Empty if the question was anonymous."),
    *(_NAME, *_WHERE),
    Column("text", "string", "What they wrote, or the written answer that they voted for."),
    Column("choice", "string", "What they chose."),
    Column("value", "number", "Their number, their point on a scale, or their choice from 1."),
    Column("shown", "boolean", "A written answer was let through to the wall."),
    Column("theme", "string", "The theme that the facilitator put a written answer in."),
    Column("typed_in", "boolean", "The facilitator typed it in from paper, so it is no seat's."),
    Column("votes_on", "integer", "The question whose themes or answers this is a vote on."),
)

SHEETS = {
    "rounds": Layout("One row for each round, with its settings.", ("room", "round"), _ROUNDS),
    "players": Layout("One row for each seat in each round.", ("room", "round", "seat"), _PLAYERS),
    "transfers": Layout(
        "One row for each kind of piece that an event put into a hand or took out of it.",
        ("room", "round", "transfer"),
        _TRANSFERS,
    ),
    "answers": Layout(
        "One row for each answer. Anonymous ones are withheld while open, or if too few came.",
        ("room", "question", "answer"),
        _ANSWERS,
    ),
}
