"""When lifelike bots answer a question, and the requests with which they do."""

from survival.engine.lifelike import BEAT, Bot
from survival.engine.log import Millis, Request
from survival.engine.snapshot import Snapshot
from survival.rehearsal.lifelike import opinions, words
from survival.rehearsal.lifelike.playing import MOST_MOVES
from survival.workshops.questions import anonymity
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.questions.question import Question
from survival.workshops.questions.state import is_a_try_out, open_question

# The least time that each takes over a tap, in seconds. It may take twice that, and words do.
_SECONDS = {"eager": 2, "leader": 3, "hoarding": 4, "cautious": 6, "quiet": 7}
_WRITING = 2


def still_to_answer(snapshot: Snapshot) -> list[int]:
    room, asked = snapshot.state, open_question(snapshot.state)
    if not (asked and asked.bots and asked.seq in snapshot.directory.wordings):
        return []
    if anonymity.count(snapshot, asked) >= asked.people or not is_a_try_out(room):
        return []
    here = (n for n in sorted(asked.bots) if room.seats[n].bot and not room.seats[n].removed)
    return [n for n in here if not anonymity.own(snapshot, asked, n, device_key(n))]


def due_answers(snapshot: Snapshot, now: Millis, seed: int) -> list[Request]:
    asked, waiting = open_question(snapshot.state), still_to_answer(snapshot)
    question = asked and snapshot.directory.wording(asked.seq, Question)
    if not (asked and question and waiting):
        return []

    def is_ready(bot: Bot) -> bool:
        seconds = _SECONDS[bot.temper] * (1 + bot.luck("answers", asked.id))
        return now >= asked.at + 1000 * seconds * (_WRITING if asked.form == "text" else 1)

    ready = [bot for seat in waiting if is_ready(bot := Bot(seed, seat))][:MOST_MOVES]
    return [
        _request(bot.seat, opinions.answer(bot, snapshot, asked.id, question), now) for bot in ready
    ]


def unkind_answer(snapshot: Snapshot, now: Millis, seed: int) -> Request | None:
    """For a facilitator to practise on. It replaces one bot's answer in free text."""
    asked = open_question(snapshot.state)
    if not (asked and asked.form == "text"):
        return None
    seats = snapshot.state.seats
    bots = [Bot(seed, n) for n in sorted(asked.bots) if seats[n].bot and not seats[n].removed]
    if not bots:
        return None
    author = next((bot for bot in bots if bot.temper == "hoarding"), bots[0])
    target = next((bot for bot in bots if bot.temper == "quiet"), bots[-1])
    said = words.unkind(snapshot.directory.name(target.seat))
    answer = GiveAnswer(asked.id, text=opinions.spelt(said, snapshot, asked.named))
    return _request(author.seat, answer, now, "unkind")


def device_key(seat: int) -> str:
    """It need be no secret, since a bot has nothing to hide."""
    return f"bot {seat}"


def _request(seat: int, answer: GiveAnswer, now: Millis, kind: str = "bot") -> Request:
    id = f"{kind} {answer.question} {now // BEAT}"
    return Request(seat, answer, id, device_key=device_key(seat))
