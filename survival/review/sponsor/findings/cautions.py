"""What weakens any finding about a round or a question."""

from collections.abc import Sequence

from survival.engine.room_round import RoomRound
from survival.engine.rounds import participants
from survival.engine.rounds.scores import Attempt
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural
from survival.review.folding import Folded
from survival.rooms.notes.events import NoteSent
from survival.workshops.questions.results import Results
from survival.workshops.questions.state import asked_question

FEW_PLAYERS = 6
FEW_ANSWERS = 10


def of_rounds(folded: Folded, numbers: Sequence[int], attempts: Sequence[Attempt]) -> list[Phrase]:
    state, said = folded.state, []
    rounds = [state.rounds[number - 1] for number in numbers]
    if any(state.seats[seat].bot for round in rounds for seat in round.seating):
        said.append(Phrase("Bots were among the players."))
    if (fewest := min(map(participants.in_round, rounds), default=FEW_PLAYERS)) < FEW_PLAYERS:
        said.append(
            Plural(
                "This rests on only {count} player.",
                "This rests on only {count} players.",
                count=fewest,
            )
        )
    if helped := [round.number for round in rounds if _was_helped(folded, round)]:
        said.append(
            Plural(
                "The facilitator gave hints or other help in round {rounds}.",
                "The facilitator gave hints or other help in rounds {rounds}.",
                count=len(helped),
                rounds=helped,
            )
        )
    if changed := [a.round.number for a in attempts if a.changes and a.round.number in numbers]:
        said.append(
            Plural(
                "In round {rounds}, people or chips came or went after the deal.",
                "In rounds {rounds}, people or chips came or went after the deal.",
                count=len(changed),
                rounds=changed,
            )
        )
    return said


def _was_helped(folded: Folded, round: RoomRound) -> bool:
    own = round.game.scoring.help if round.game.scoring else ()
    return any(isinstance(placed.entry.event, (NoteSent, own)) for placed in folded.span(round))


def of_answers(state: RoomState, results: Results, count: int) -> list[Phrase]:
    said = []
    if asked_question(state, results.question.id).bots:
        said.append(Phrase("Bots were among those who answered."))
    if count < FEW_ANSWERS:
        said.append(
            Plural(
                "This rests on only {count} answer.",
                "This rests on only {count} answers.",
                count=count,
            )
        )
    return said
