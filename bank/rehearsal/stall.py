"""Rule 1 has run out, and nobody knows what to do."""

from bank.events import CountsShown, Exchanged, Hinted
from bank.phones.state import PhoneBank
from bank.rehearsal import in_a_round
from bank.rehearsal.agenda import EASY_ROUND
from bank.solver import advice
from survival.engine.log import Millis
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural
from survival.rehearsal.guided import resetting
from survival.rehearsal.guided.script import Attempt, Choice
from survival.rehearsal.guided.stage import Stage
from survival.rooms.notes.events import NoteSent

QUIET: Millis = 60_000
LONGEST_WAIT: Millis = 5 * 60_000


class Stall(in_a_round.RoundDrill):
    name = "stall"
    title = Phrase("A stall")
    help = "craft#when-to-hint"

    def set_up(self, stage: Stage) -> int:
        seasoned = any(resetting.has_played(stage, seat) for seat in in_a_round.playing_bots(stage))
        if seasoned or not in_a_round.can_go_on(stage, _will_stall):
            resetting.recast(stage)
        in_a_round.take_round(stage, EASY_ROUND, _will_stall)
        in_a_round.leave_time(stage, LONGEST_WAIT)

        def has_stalled(now: Millis) -> bool:
            latest = max(in_a_round.bank_of(stage.state).recent_exchanges, default=0)
            return stage.state.require_open_round().clock.elapsed(now) - latest >= QUIET

        stage.play(LONGEST_WAIT, until=has_stalled)
        if not has_stalled(stage.snapshot.now()):
            stage.wait(QUIET)
        in_a_round.leave_time(stage)
        return in_a_round.most_missed(stage)

    def task(self, attempt: Attempt) -> Phrase:
        before, after = in_a_round.before_and_after(attempt)
        if after.safe == after.headcount > 0:
            return Phrase("They have made it: everyone has a domino.")
        if after.rule2_uses:
            return Phrase(
                "Three dominoes have gone back to the bank. Watch the projector: this is the "
                "moment that the game is for."
            )
        if attempt.happened(Hinted):
            return Phrase(
                "The hint is out. Skip ahead a minute to see what they make of it, and send a "
                "stronger one if nothing moves."
            )
        return Phrase(
            "{safe} of {players} are safe, the bank has been idle for a minute, and faces turn to "
            "you. Stay silent and skip ahead, or send a hint from the dashboard.",
            safe=before.safe,
            players=before.headcount,
        )

    def is_handled(self, attempt: Attempt) -> bool:
        return in_a_round.before_and_after(attempt)[1].rule2_uses > 0

    def stops_a_skip(self, before: RoomState, now: RoomState) -> bool:
        was, bank = (
            room.round.tables[room.round.last_playing].state for room in (before, now) if room.round
        )
        return isinstance(bank, PhoneBank) and bank.rule2_uses > was.rule2_uses == 0

    def account(self, attempt: Attempt) -> list[Phrase]:
        before, after = in_a_round.before_and_after(attempt)
        stalled = Phrase(
            "Trading stopped with {safe} of {players} safe. Rule 1 alone never saves everyone: "
            "three dominoes must go back to the bank.",
            safe=before.safe,
            players=before.headcount,
        )
        if not self.is_handled(attempt):
            then = Phrase("None had gone back yet.")
        elif hints := _hints_before_the_sacrifice(attempt):
            then = Plural(
                "They gave them up after {count} hint.",
                "They gave them up after {count} hints.",
                count=hints,
            )
        else:
            then = Phrase("They gave them up without a hint.")
        return [stalled, then, in_a_round.standing(after)]

    def choices(self, attempt: Attempt) -> list[Choice]:
        levels = {hint.level for hint in attempt.happened(Hinted)}
        spoke = any(isinstance(each.entry.event, NoteSent | CountsShown) for each in attempt.log)
        return [
            Choice(
                Phrase("Stay silent"),
                Phrase(
                    "What they find alone is theirs, so wait while they still talk. Wait too "
                    "long, and they decide that it is rigged."
                ),
                not (levels or spoke),
            ),
            Choice(
                Phrase("Send a gentle hint"),
                Phrase("It leaves the discovery to them. It may take minutes, or not be enough."),
                not levels.isdisjoint({"pool", "rule2"}),
            ),
            Choice(
                Phrase("Give the answer away"),
                Phrase(
                    "The puzzle is gone, but the hard part remains: three people must give up "
                    "their safety. Use it when the clock is winning."
                ),
                not levels.isdisjoint({"mining", "move"}),
            ),
        ]


def _will_stall(bank: PhoneBank) -> bool:
    """Nothing has taught them the trick, and Rule 1 cannot save them all."""
    return (
        bank.winnable
        and not bank.sights
        and advice.ceiling(bank.position).survivors < bank.headcount
    )


def _hints_before_the_sacrifice(attempt: Attempt) -> int:
    hints = 0
    for placed in attempt.log:
        match placed.entry.event:
            case Hinted():
                hints += 1
            case Exchanged(rule=2):
                break
    return hints
