"""What a bot answers. It goes by its temper, and by how its latest round went."""

from typing import Any, NamedTuple

from survival.engine.game import game_named
from survival.engine.guide import Cue
from survival.engine.lifelike import Bot, Lifelike
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.wording import Phrase
from survival.rehearsal.lifelike import language, remembering, words
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.questions.question import SCALE, Question

_AGREEMENT = {"eager": 4.0, "leader": 3.7, "quiet": 3.0, "cautious": 2.7, "hoarding": 2.2}
_OF_ANOTHER_TEAM = "What does another team need from us, that we could spare?"


class _Latest(NamedTuple):
    game: Lifelike
    memory: Any
    timed_out: bool


def answer(bot: Bot, snapshot: Snapshot, id: int, question: Question) -> GiveAnswer:
    room, latest = snapshot.state, _latest(snapshot.state, bot.seat)
    went_well = latest.game.went_well(latest.memory) if latest else None
    match question.form:
        case "scale":
            # Its quirk is the same each time, so that a question asked twice shows a shift.
            shift = {None: 0, True: 0.8, False: -0.5}[went_well] + bot.luck(question.text) - 0.5
            point = round(_AGREEMENT[bot.temper] + shift)
            return GiveAnswer(id, value=max(SCALE[0], min(SCALE[-1], point)))
        case "number":
            return GiveAnswer(id, value=_number(bot, room, id, question.predicts))
        case "choice":
            weights = [_appeal(bot, choice, latest) for choice in question.choices]
            (choice,) = bot.dice("chooses", id).choices(range(len(weights)), weights)
            return GiveAnswer(id, choice=choice)
        case "text":
            said = _text(bot, id, question, latest)
            return GiveAnswer(id, text=signed(said, snapshot))


def signed(said: Phrase, snapshot: Snapshot) -> str:
    """The words themselves say that a bot wrote them, since they may be quoted without a name."""
    return language.spelt(Phrase("{answer} (bot)", answer=said), snapshot.directory)


def _latest(room: RoomState, seat: int) -> _Latest | None:
    for round in reversed(room.rounds[-remembering.ROUNDS_REMEMBERED :]):
        if round.ended and seat in round.seating and round.game.lifelike:
            *_, memory = remembering.memories(room, round.started.game, seat, room.at)
            return _Latest(round.game.lifelike, memory, round.ended.reason == "deadline")
    return None


def _number(bot: Bot, room: RoomState, id: int, predicts: str | None) -> int:
    if predicts and (game := game_named(predicts).lifelike):
        memories = remembering.memories(room, predicts, bot.seat, room.at)
        return game.forecast(bot, memories, len(room.ready_seats()))
    return round(2 * _AGREEMENT[bot.temper] * (0.5 + bot.luck("number", id)))


def _appeal(bot: Bot, choice: str, latest: _Latest | None) -> float:
    """Bots of one temper lean the same way, and none picks what plainly did not happen."""
    if not choice:  # It has left the ballot.
        return 0
    known = language.recognised(choice)
    if known and known.english == "Nothing held us back":
        return 2 if latest and latest.game.went_well(latest.memory) else 1e-6
    if known and known.english == "We ran out of time":
        return 0.5 if latest and latest.timed_out else 1e-6
    return 0.2 + Bot(bot.seed, 0).luck(bot.temper, choice) ** 2


def _text(bot: Bot, id: int, question: Question, latest: _Latest | None) -> Phrase:
    known = language.recognised(question.text)
    if known and known.english == _OF_ANOTHER_TEAM:
        return bot.in_turn(words.TO_SPARE)
    if question.commitment:
        return words.by_temper(words.COMMITMENTS, bot, id)
    is_about_work = known is not None and known.cue is Cue.AT_WORK
    if is_about_work and latest and (own := latest.game.at_work):
        return bot.in_turn(own)
    if is_about_work or latest is None:
        return words.by_temper(words.AT_WORK, bot, id)
    remark = latest.game.remark(bot, latest.memory)
    if bot.temper == "quiet":
        return remark
    return Phrase("{remark} {aside}", remark=remark, aside=words.by_temper(words.ASIDES, bot, id))
