"""The page that a participant keeps: their story, the idea of each game, and their commitment."""

from collections.abc import Sequence

from msgspec import Struct

from survival.engine.room_round import RoomRound
from survival.engine.wording import Phrase
from survival.review import folding, spoilers
from survival.review.folding import Folded
from survival.rooms.models import Room
from survival.rooms.store import wordings
from survival.web.catalogues import translate
from survival.workshops.questions import answer_rows
from survival.workshops.questions.question import Question
from survival.workshops.questions.state import all_asked
from survival.workshops.slides.state import Farewell


class Played(Struct):
    number: int
    game: str
    headline: str
    story: list[str]


class Keepsake(Struct):
    rounds: list[Played]
    # Each game's title and paragraphs. None while another round may follow, which they would spoil.
    ideas: list[tuple[str, list[str]]] | None
    # Each question's number and words, and this person's own answer if there is one to be had.
    commitments: list[tuple[int, str, str]]


def make(room: Room, seat: int, device_key: str) -> tuple[Folded, Keepsake]:
    """Without the device's `device_key`, an anonymous commitment is left out."""
    folded = folding.of(room)
    rounds = [round for round in folded.state.rounds if round.ended and seat in round.players]
    played = [_played(folded, round, seat) for round in rounds]
    games = {round.started.game: round.game.title for round in folded.state.rounds if round.ended}
    ideas = [
        (title.render(translate), _say(paragraphs))
        for game, title in games.items()
        if (paragraphs := spoilers.idea(game, folded.state.rounds))
    ]
    wrapped_up = Farewell.of(folded.state).said
    commitments = _commitments(room, folded, seat, device_key)
    return folded, Keepsake(played, ideas if wrapped_up else None, commitments)


def _played(folded: Folded, round: RoomRound, seat: int) -> Played:
    game, number = round.game, round.seating[seat]
    table, debrief = round.tables[number], folded.debriefs(round).get(number)
    told = debrief.stories.get(seat) if debrief else None
    story = game.story(told) if told else []
    headline = game.headline(table.results(), len(table.players))
    if round.is_split:
        headline = Phrase("Table {number}: {event}", number=number, event=headline)
    title = round.game.title.render(translate)
    return Played(round.number, title, headline.render(translate), _say(story))


def _commitments(
    room: Room, folded: Folded, seat: int, device_key: str
) -> list[tuple[int, str, str]]:
    found = []
    for asked in all_asked(folded.state):
        question = asked.commitment and wordings.read_one(room.pk, asked.seq, Question)
        if question:
            found.append(
                (asked.id, question.text, answer_rows.own_words(room.pk, asked, seat, device_key))
            )
    return found


def _say(phrases: Sequence[Phrase]) -> list[str]:
    return [phrase.render(translate) for phrase in phrases]
