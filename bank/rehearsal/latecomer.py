"""Someone joins in the middle of a round."""

from bank.rehearsal import in_a_round
from bank.rehearsal.agenda import EASY_ROUND
from survival.engine.lifelike import LIFELIKE
from survival.engine.round_events import Entered, Paused
from survival.engine.wording import Phrase
from survival.rehearsal.guided.script import Attempt, Choice
from survival.rehearsal.guided.stage import Stage
from survival.rooms.seats.commands import AddBots


class Latecomer(in_a_round.RoundDrill):
    name = "latecomer"
    title = Phrase("A latecomer")
    help = "troubles#people"

    def set_up(self, stage: Stage) -> int:
        in_a_round.take_round(stage, EASY_ROUND, in_a_round.is_undecided)
        in_a_round.leave_time(stage)
        in_a_round.warm_up(stage)
        stage.do(AddBots(1, LIFELIKE))
        return max(number for number, seat in stage.state.seats.items() if seat.bot)

    def task(self, attempt: Attempt) -> Phrase:
        if self.is_handled(attempt):
            return Phrase("{name} is in the round, and their phone has chips.", name=attempt.who)
        return Phrase(
            "{name} has come in late and scanned the code, but their phone can only watch. Deal "
            "them in from the dashboard, or let them wait for the next round.",
            name=attempt.who,
        )

    def is_handled(self, attempt: Attempt) -> bool:
        return any(entered.seat == attempt.seat for entered in attempt.happened(Entered))

    def account(self, attempt: Attempt) -> list[Phrase]:
        before, after = in_a_round.before_and_after(attempt)
        came = Phrase(
            "{name} joined when {safe} of {players} were safe.",
            name=attempt.who,
            safe=before.safe,
            players=before.headcount,
        )
        if self.is_handled(attempt):
            then = Phrase("They were dealt two chips, and the group needed one more domino.")
        else:
            then = Phrase("They were not dealt in, so the group’s task stayed the same.")
        return [came, then, in_a_round.standing(after)]

    def choices(self, attempt: Attempt) -> list[Choice]:
        dealt_in = self.is_handled(attempt)
        return [
            Choice(
                Phrase("Deal them in"),
                Phrase(
                    "They belong at once, and their chips keep the game winnable. But they have "
                    "missed the rules, and the group has one more person to save."
                ),
                dealt_in,
            ),
            Choice(
                Phrase("Pause, and have the group explain"),
                Phrase(
                    "Saying it aloud often shows them what they have missed. It breaks their flow."
                ),
                bool(attempt.happened(Paused)),
            ),
            Choice(
                Phrase("Let them watch"),
                Phrase(
                    "Best in the last minutes. Ask them to note who talks to whom, or they are "
                    "left out twice."
                ),
                not dealt_in,
            ),
        ]
