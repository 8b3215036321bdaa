"""The one table of tables: a row for each, and a column for each round that they played apart."""

from msgspec import Struct

from survival.engine.room_round import RoomRound
from survival.engine.rounds.each_table import as_played
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import as_at
from survival.engine.table_round import Round
from survival.engine.wording import Phrase
from survival.review.sponsor.words import in_a_paragraph, in_words

# More do not fit across a page. The appendix has every round.
MOST_ROUNDS = 4


class Tables(Struct, frozen=True):
    """In plain text. A row starts with its table's name, and has a cell under each heading."""

    headings: list[str]
    rows: list[list[str]]
    # Empty if there is none.
    note: str
    # The numbers of those that have a column.
    rounds: list[int]


def of(snapshot: Snapshot) -> Tables | None:
    state, listed = snapshot.state, snapshot.directory
    every = [round for round in state.rounds if round.ended and round.is_split]
    if not (every and state.standings):  # Without standings, no table is set against another.
        return None
    half = MOST_ROUNDS // 2
    rounds = every if len(every) <= MOST_ROUNDS else [*every[:half], *every[-half:]]
    # A table that has taken another name along with other people is another row.
    rows: dict[tuple[int, str], list[str]] = {}
    for column, round in enumerate(rounds):
        then = as_at(state, listed, round.first_seq)
        for number, table in round.tables.items():
            cells = rows.setdefault((number, then.tables.get(number, "")), ["–"] * len(rounds))
            cells[column] = in_words(_result(as_played(table)), listed)
    headings = [
        Phrase("Table"),
        *(Phrase("Round {number}: {game}", number=r.number, game=r.game.title) for r in rounds),
    ]
    return Tables(
        [in_words(heading, listed) for heading in headings],
        [
            [name or in_words(Phrase("Table {number}", number=number), listed), *cells]
            for (number, name), cells in sorted(rows.items())
        ],
        in_a_paragraph(_notes(rounds, len(every)), listed),
        [round.number for round in rounds],
    )


def _result(table: Round) -> Phrase:
    if not table.players:
        return Phrase("Nobody is left")
    score = table.game.table_score(table)
    if score.allowance is None:
        return score.figure
    minutes, seconds = divmod(score.allowance.seconds, 60)
    return Phrase("{result}, after {time}", result=score.figure, time=f"{minutes}:{seconds:02}")


def _notes(rounds: list[RoomRound], played: int) -> list[Phrase]:
    first, *later = (round.seating for round in rounds)
    said = [
        (
            any(first.get(seat, table) != table for each in later for seat, table in each.items()),
            Phrase("People changed tables between these rounds."),
        ),
        (len(rounds) < played, Phrase("The table has only the first and the last few rounds.")),
    ]
    return [sentence for applies, sentence in said if applies]
