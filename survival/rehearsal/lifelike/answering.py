"""When lifelike bots answer a question, and the requests with which they do."""

from itertools import islice

from survival.engine.lifelike import BEAT, Bot
from survival.engine.log import Millis, Request
from survival.engine.snapshot import Snapshot
from survival.rehearsal.lifelike import opinions, words
from survival.rehearsal.lifelike.playing import MOST_MOVES
from survival.workshops.questions import anonymity, votes
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.questions.state import AskedQuestion, is_a_try_out, open_question

# The least time that each takes over a tap, in seconds. It may take twice that, and words do.
_SECONDS = {"eager": 2, "leader": 3, "hoarding": 4, "cautious": 6, "quiet": 7}
_WRITING = 2
_FRESH: Millis = 60_000


def may_be_due(snapshot: Snapshot) -> bool:
    """Quick enough for every tick, since it does not ask whose the answers so far are."""
    if not ((asked := open_question(snapshot.state)) and asked.bots):
        return False
    count, is_fresh = anonymity.count(snapshot, asked), snapshot.now() < snapshot.state.at + _FRESH
    return count < (asked.people if is_fresh else len(asked.bots)) and is_a_try_out(snapshot.state)


def due_answers(snapshot: Snapshot, now: Millis, seed: int) -> list[Request]:
    asked = open_question(snapshot.state)
    question = asked and votes.worded(snapshot, asked)
    if not (asked and question and is_a_try_out(snapshot.state)):
        return []
    if asked.slate and not any(question.choices):
        return []

    def is_ready(bot: Bot) -> bool:
        seconds = _SECONDS[bot.temper] * (1 + bot.luck("answers", asked.id))
        is_due = now >= asked.at + 1000 * seconds * (_WRITING if asked.form == "text" else 1)
        return is_due and not anonymity.own(snapshot, asked, bot.seat, device_key(bot.seat))

    ready = islice(filter(is_ready, _still_here(snapshot, asked, seed)), MOST_MOVES)
    return [_request(b.seat, opinions.answer(b, snapshot, asked.id, question), now) for b in ready]


def unkind_answer(snapshot: Snapshot, now: Millis, seed: int) -> Request | None:
    """For a facilitator to practise on. It replaces one bot's answer in free text."""
    asked = open_question(snapshot.state)
    if not (asked and asked.form == "text"):
        return None
    if not (bots := _still_here(snapshot, asked, seed)):
        return None
    author = next((bot for bot in bots if bot.temper == "hoarding"), bots[0])
    target = next((bot for bot in bots if bot.temper == "quiet"), bots[-1])
    said = words.unkind(snapshot.directory.name(target.seat))
    answer = GiveAnswer(asked.id, text=opinions.signed(said, snapshot))
    return _request(author.seat, answer, now, "unkind")


def device_key(seat: int) -> str:
    """It need be no secret, since a bot has nothing to hide."""
    return f"bot {seat}"


def _still_here(snapshot: Snapshot, asked: AskedQuestion, seed: int) -> list[Bot]:
    seats = snapshot.state.seats
    return [Bot(seed, n) for n in sorted(asked.bots) if seats[n].bot and not seats[n].removed]


def _request(seat: int, answer: GiveAnswer, now: Millis, kind: str = "bot") -> Request:
    id = f"{kind} {answer.question} {now // BEAT}"
    return Request(seat, answer, id, device_key=device_key(seat))
