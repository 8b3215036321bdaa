"""Time has run out, and the debrief is of a loss."""

from bank.rehearsal import in_a_round
from bank.rehearsal.agenda import ROUND_MINUTES, UNFORGIVING_ROUND
from survival.engine.log import Millis
from survival.engine.round_events import RoundStarted
from survival.engine.rounds.commands import Resume
from survival.engine.rounds.showing import SlideShown
from survival.engine.wording import Phrase, Plural, Refusal
from survival.rehearsal.guided import resetting
from survival.rehearsal.guided.script import Attempt, Choice, Drill
from survival.rehearsal.guided.stage import Stage
from survival.workshops.questions.events import Asked

TRYING: Millis = ROUND_MINUTES * 60_000 // 4


class Loss(Drill):
    name = "loss"
    title = Phrase("Debriefing a loss")
    help = "craft#debriefing-a-loss"

    def set_up(self, stage: Stage) -> int:
        if not _is_next_to_be_debriefed(stage):
            resetting.reach(stage, UNFORGIVING_ROUND)
        if not stage.state.running:
            stage.attempt(Resume())
        stage.play(TRYING, lambda now: in_a_round.is_nearly_won(in_a_round.bank_of(stage.state)))
        if round := stage.state.open_round:
            stage.wait(round.clock.limit or 0)
        players = in_a_round.bank_of(stage.state).players
        unsafe = [seat for seat, player in players.items() if not (player.safe or player.away)]
        if not unsafe:
            raise Refusal("The bots won after all. Set it up again.")
        return min(unsafe, key=lambda seat: not stage.state.seats[seat].hosted)

    def task(self, attempt: Attempt) -> Phrase:
        bank = in_a_round.bank_of(attempt.before)
        if self.is_handled(attempt):
            return Phrase(
                "That slide gives the answer. Ask aloud what they would do differently now."
            )
        if _topics(attempt):
            return Phrase(
                "Ask the question in your notes aloud, as you would on the day, and leave a "
                "silence. Then press Next for each slide, up to the one on Rule 2."
            )
        return Phrase(
            "Time is up, only {safe} of {players} survived, and the room has gone quiet. Say the "
            "result aloud, with no blame, and then press Next.",
            safe=bank.safe,
            players=bank.headcount,
        )

    def is_handled(self, attempt: Attempt) -> bool:
        return "lesson" in _topics(attempt)

    def has_passed(self, attempt: Attempt) -> bool:
        return bool(attempt.happened(RoundStarted) or attempt.happened(Asked))

    def account(self, attempt: Attempt) -> list[Phrase]:
        bank = in_a_round.bank_of(attempt.before)
        result = Phrase(
            "{safe} of {players} survived, so the group lost.",
            safe=bank.safe,
            players=bank.headcount,
        )
        if not bank.winnable:
            why = Phrase("They had run into a dead end. Ask what anyone would have needed to know.")
        elif bank.rule2_uses:
            why = Phrase("They had begun to give dominoes up. Ask where the time went.")
        else:
            why = Phrase("No domino went back to the bank. Ask what they made of Rule 2.")
        shown = (p.entry for p in attempt.log if _topic(p.entry.event) == "lesson")
        if (entry := next(shown, None)) is None:
            return [result, why, Phrase("They have not been shown the answer.")]
        waited = Plural(
            "You showed the answer {count} second after the end. On the day, let them talk first.",
            "You showed the answer {count} seconds after the end. On the day, let them talk first.",
            count=(entry.at - attempt.before.at) // 1000,
        )
        return [result, why, waited]

    def choices(self, attempt: Attempt) -> list[Choice]:
        topics = _topics(attempt)
        straight = topics[:1] == ["lesson"]
        return [
            Choice(
                Phrase("Go through what happened, and then the answer"),
                Phrase("They tell the story before you explain it. Allow as long as they played."),
                "lesson" in topics and not straight,
            ),
            Choice(
                Phrase("Go straight to the answer"),
                Phrase(
                    "Nobody leaves thinking that it was rigged. But it turns the loss into a "
                    "lecture."
                ),
                straight,
            ),
            Choice(
                Phrase("Keep the answer back, and play again"),
                Phrase("A win after a loss teaches the most. It takes another quarter of an hour."),
                bool(attempt.happened(RoundStarted)) and "lesson" not in topics,
            ),
        ]


def _is_next_to_be_debriefed(stage: Stage) -> bool:
    """Whether the open round can be lost, and Next would then lead to its debrief."""
    place, round = resetting.place_in_agenda(stage), stage.state.open_round
    if not (place and round and place.step == UNFORGIVING_ROUND and in_a_round.is_plain(stage)):
        return False
    return not in_a_round.is_nearly_won(in_a_round.bank_of(stage.state))


def _topic(event: object) -> str | None:
    """A slide that was opened by hand may have only a number."""
    return (
        (event.topic or "") if isinstance(event, SlideShown) and event.slide is not None else None
    )


def _topics(attempt: Attempt) -> list[str]:
    return [topic for placed in attempt.log if (topic := _topic(placed.entry.event)) is not None]
