"""A battery dies in the middle of a round."""

from bank.phones.state import PhoneBank
from bank.rehearsal import in_a_round
from bank.rehearsal.agenda import EASY_ROUND
from survival.engine.round_events import Paused
from survival.engine.wording import Phrase
from survival.rehearsal.guided.events import PhoneSwitched
from survival.rehearsal.guided.script import Attempt, Choice
from survival.rehearsal.guided.stage import Stage
from survival.rooms.seats.events import Moved


class DeadPhone(in_a_round.RoundDrill):
    name = "dead_phone"
    title = Phrase("A dead phone")
    help = "troubles#people"

    def set_up(self, stage: Stage) -> int:
        in_a_round.take_round(stage, EASY_ROUND, _is_far_from_over)
        in_a_round.leave_time(stage)
        in_a_round.warm_up(stage)
        stage.guide(PhoneSwitched(seat := in_a_round.most_missed(stage), on=False))
        return seat

    def task(self, attempt: Attempt) -> Phrase:
        name = attempt.who
        if self.is_handled(attempt):
            return Phrase(
                "{name} is back on the spare phone, with the same pieces. No bot plays that seat "
                "now, so you can try a trade yourself.",
                name=name,
            )
        if attempt.after.seats[attempt.seat].removed:
            return Phrase(
                "{name} still wants to play. Tap their name under People, and let them back in.",
                name=name,
            )
        if any(link.seat == attempt.seat for link in attempt.snapshot.directory.links):
            return Phrase(
                "They would now scan that code with a borrowed phone. Do it for them, with the "
                "button on the dark phone."
            )
        return Phrase(
            "The phone of {name} has died, and they show as offline. Tap their name under People, "
            "and choose “Move to a new phone”.",
            name=name,
        )

    def is_handled(self, attempt: Attempt) -> bool:
        return any(moved.seat == attempt.seat for moved in attempt.happened(Moved))

    def account(self, attempt: Attempt) -> list[Phrase]:
        died = Phrase("The phone of {name} died. The server kept their pieces.", name=attempt.who)
        if self.is_handled(attempt):
            then = Phrase(
                "Their seat moved to another phone, and the old one can no longer use it."
            )
        elif attempt.after.seats[attempt.seat].removed:
            then = Phrase("You removed them, though they were still in the room.")
        else:
            then = Phrase(
                "Their seat stayed on the dead phone, where they could not answer offers."
            )
        return [died, then]

    def choices(self, attempt: Attempt) -> list[Choice]:
        return [
            Choice(
                Phrase("Move the seat to another phone"),
                Phrase(
                    "They carry on where they were. Use a phone that is not playing, because any "
                    "seat on it is given up."
                ),
                self.is_handled(attempt),
            ),
            Choice(
                Phrase("Act for them"),
                Phrase(
                    "It needs no spare phone. But it ties you to the laptop, with your eyes off "
                    "the room."
                ),
                any(placed.entry.actor == attempt.seat for placed in attempt.log)
                and not self.is_handled(attempt),
            ),
            Choice(
                Phrase("Pause while you sort it out"),
                Phrase(
                    "Nobody loses time, but everyone waits for one person. Keep it for a close "
                    "finish."
                ),
                bool(attempt.happened(Paused)),
            ),
            Choice(
                Phrase("Hand out personal codes beforehand"),
                Phrase("They can then move by themselves, without you. It takes some printing."),
            ),
        ]


def _is_far_from_over(bank: PhoneBank) -> bool:
    return not in_a_round.is_nearly_won(bank)
