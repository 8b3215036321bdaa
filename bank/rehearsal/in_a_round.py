"""What the drills that happen in a round have in common."""

from collections.abc import Callable

from bank.phones.state import PhoneBank
from bank.solver.difficulties import SMALLEST_GROUP
from survival.engine.log import Millis
from survival.engine.round_events import RoundEnded
from survival.engine.rounds.commands import AddTime, Resume
from survival.engine.state import RoomState
from survival.engine.wording import Phrase
from survival.rehearsal.guided import resetting
from survival.rehearsal.guided.script import Attempt, Drill
from survival.rehearsal.guided.stage import Stage

# A drill begins with at least this much on the clock.
TIME_TO_HANDLE_IT: Millis = 4 * 60_000
# Long enough for the first trades.
WARMING_UP: Millis = 15_000


class RoundDrill(Drill):
    def has_passed(self, attempt: Attempt) -> bool:
        return bool(attempt.happened(RoundEnded)) or not attempt.before.open_round


def bank_of(room: RoomState, round: int | None = None) -> PhoneBank:
    """Of a round that a drill has set up, by default the latest."""
    bank: PhoneBank = room.rounds[(round or len(room.rounds)) - 1].tables[1].state
    return bank


def before_and_after(attempt: Attempt) -> tuple[PhoneBank, PhoneBank]:
    return bank_of(attempt.before), bank_of(attempt.after, len(attempt.before.rounds))


def playing_bots(stage: Stage) -> list[int]:
    round = stage.state.round
    return [seat for seat in resetting.hosted_bots(stage) if round and seat in round.players]


def is_plain(stage: Stage) -> bool:
    """Whether the latest round is one that a drill knows: classic, at one table and of bots."""
    round = stage.state.round
    if not round or round.is_split or round.started.silos or round.clock.limit is None:
        return False
    bank = round.tables[1].state
    if not (isinstance(bank, PhoneBank) and bank.has_formula) or bank.settings.queue_seconds:
        return False
    return len(playing_bots(stage)) > SMALLEST_GROUP and not resetting.extras(stage)


def can_go_on(stage: Stage, suits: Callable[[PhoneBank], bool]) -> bool:
    return bool(stage.state.open_round) and is_plain(stage) and suits(bank_of(stage.state))


def take_round(stage: Stage, step: int, suits: Callable[[PhoneBank], bool]) -> None:
    """Go on with the open round if it suits, or else start that of this step."""
    if not can_go_on(stage, suits):
        resetting.reach(stage, step)
    if not stage.state.running:
        stage.attempt(Resume())


def warm_up(stage: Stage) -> None:
    played = stage.state.require_open_round().clock.elapsed(stage.snapshot.now())
    if played < WARMING_UP:
        stage.play(WARMING_UP - played, until=lambda now: is_nearly_won(bank_of(stage.state)))


def leave_time(stage: Stage, wanted: Millis = TIME_TO_HANDLE_IT) -> None:
    deadline = stage.state.require_open_round().deadline
    if deadline and (short := wanted - (deadline - stage.snapshot.now())) > 0:
        stage.attempt(AddTime(60 * (short // 60_000 + 1)))


def is_nearly_won(bank: PhoneBank) -> bool:
    return bank.pool.domino >= bank.headcount - 1


def is_undecided(bank: PhoneBank) -> bool:
    """It can be won, and will not be in the next few seconds."""
    return bank.winnable and not (is_nearly_won(bank) and bank.rule2_uses)


def most_missed(stage: Stage) -> int:
    """The bot without a domino who holds the most chips."""
    players = bank_of(stage.state).players
    return max(playing_bots(stage), key=lambda s: (not players[s].safe, players[s].hand.chips))


def standing(bank: PhoneBank) -> Phrase:
    figures = {"safe": bank.safe, "players": bank.headcount}
    if bank.safe == bank.headcount > 0:
        return Phrase("In the end, everyone had a domino.")
    if bank.winnable:
        return Phrase("By then {safe} of {players} were safe, and all could still be.", **figures)
    return Phrase("By then {safe} of {players} were safe, and not all could be.", **figures)
