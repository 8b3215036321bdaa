"""Someone walks out in the middle of a round, with their pieces."""

from functools import partial

from bank import solver
from bank.events import Exchanged
from bank.phones.state import PhoneBank
from bank.rehearsal import in_a_round
from bank.rehearsal.agenda import EASY_ROUND
from survival.engine.wording import Phrase, Who
from survival.rehearsal.guided.events import PhoneSwitched
from survival.rehearsal.guided.script import Attempt, Choice
from survival.rehearsal.guided.stage import Stage


class Leaver(in_a_round.RoundDrill):
    name = "leaver"
    title = Phrase("Someone leaves")
    help = "troubles#people"

    def set_up(self, stage: Stage) -> int:
        in_a_round.take_round(stage, EASY_ROUND, _would_miss_them)
        in_a_round.leave_time(stage)
        in_a_round.warm_up(stage)
        bank = in_a_round.bank_of(stage.state)
        seat = max(in_a_round.playing_bots(stage), key=partial(_loss_to_the_group, bank))
        stage.guide(PhoneSwitched(seat, on=False))
        return seat

    def task(self, attempt: Attempt) -> Phrase:
        if others := _wrongly_removed(attempt):
            return Phrase(
                "It is {name} who left, but you removed {other}. Tap {other} under People, and let "
                "them back in.",
                name=attempt.who,
                other=Who(others[0]),
            )
        if self.is_handled(attempt):
            return Phrase(
                "{name} is out of the round. Check whether the rest can still win.",
                name=attempt.who,
            )
        return Phrase(
            "{name} has been called away for good, with their pieces. Tap their name under People, "
            "choose Remove, and read what it would do before you confirm.",
            name=attempt.who,
        )

    def is_handled(self, attempt: Attempt) -> bool:
        return attempt.after.seats[attempt.seat].removed and not _wrongly_removed(attempt)

    def account(self, attempt: Attempt) -> list[Phrase]:
        name = attempt.who
        if not attempt.after.seats[attempt.seat].removed:
            then = Phrase("They stayed in the round, where nobody could trade with them.")
        elif _passed_on(attempt):
            then = Phrase("You removed them, and their pieces stayed in the game.")
        else:
            then = Phrase("You removed them, and passed nothing on.")
        mistakes = [
            Phrase(
                "You removed {name}, who had not left. Anyone can be let back in.", name=Who(seat)
            )
            for seat in _wrongly_removed(attempt)[:1]
        ]
        left = Phrase("{name} left in the middle of the round.", name=name)
        return [left, then, *mistakes, in_a_round.standing(in_a_round.before_and_after(attempt)[1])]

    def choices(self, attempt: Attempt) -> list[Choice]:
        removed, passed_on = attempt.after.seats[attempt.seat].removed, _passed_on(attempt)
        return [
            Choice(
                Phrase("Remove them, and pass their pieces on"),
                Phrase("The group loses nothing. Someone gets a windfall, so say who and why."),
                removed and passed_on,
            ),
            Choice(
                Phrase("Remove them, and keep their pieces frozen"),
                Phrase(
                    "They can come back to the same hand. But the rest may be unable to win "
                    "without it, which the dashboard tells you first."
                ),
                removed and not passed_on,
            ),
            Choice(
                Phrase("Keep their seat"),
                Phrase(
                    "Right for two minutes away, and you can act for them. Any longer, and the "
                    "group waits for answers that never come."
                ),
                not removed,
            ),
        ]


def _would_miss_them(bank: PhoneBank) -> bool:
    return bank.winnable and not in_a_round.is_nearly_won(bank)


def _loss_to_the_group(bank: PhoneBank, seat: int) -> tuple[bool, bool, int]:
    """The most is to be learnt if the others cannot win without these pieces."""
    player = bank.players[seat]
    is_fatal = not solver.winnable(bank.pool - player.hand, bank.headcount - 1)
    return is_fatal, player.safe, player.hand.chips


def _passed_on(attempt: Attempt) -> bool:
    return any(
        each.passed_on and attempt.seat in each.gives for each in attempt.happened(Exchanged)
    )


def _wrongly_removed(attempt: Attempt) -> list[int]:
    others = (
        n for n, seat in attempt.before.seats.items() if not seat.removed and n != attempt.seat
    )
    return [number for number in others if attempt.after.seats[number].removed]
