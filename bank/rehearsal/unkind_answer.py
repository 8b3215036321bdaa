"""One of the anonymous answers is aimed at a person."""

from bank.rehearsal.agenda import QUESTION
from survival.engine.log import Millis
from survival.engine.wording import Phrase, Refusal
from survival.rehearsal.guided import resetting
from survival.rehearsal.guided.script import Attempt, Choice, Drill
from survival.rehearsal.guided.stage import Stage
from survival.rehearsal.lifelike import answering
from survival.workshops.questions import anonymity, answer_rows
from survival.workshops.questions.question import Verdict
from survival.workshops.questions.state import all_asked, is_a_try_out, on_show, open_question

WRITING: Millis = 60_000


class UnkindAnswer(Drill):
    name = "unkind_answer"
    title = Phrase("An unkind answer")
    help = "questions#what-anonymous-means"

    def set_up(self, stage: Stage) -> int:
        if not is_a_try_out(stage.state):
            raise Refusal("Bots answer no questions once two people have joined on their phones.")
        resetting.reach(stage, QUESTION)
        unkind = answering.unkind_answer(stage.snapshot, stage.state.at, stage.seed)
        if unkind is None:  # Another tab has closed it already.
            raise Refusal("That question is closed.")
        stage.send(unkind)
        stage.play(WRITING, until=lambda now: not answering.may_be_due(stage.snapshot))
        return unkind.seat

    def task(self, attempt: Attempt) -> Phrase:
        if open_question(attempt.after):
            return Phrase(
                "The group has answered a question, anonymously. Close it on the dashboard, and "
                "read every answer before the room sees any."
            )
        if _verdicts(attempt)[0] == "shown":
            return Phrase(
                "One answer on the projector is aimed at a person. You can still hide it."
            )
        if self.is_handled(attempt):
            return Phrase("The projector shows only the answers that you chose.")
        return Phrase(
            "Only you can see these so far. Show those that are fit for the room, and hide any "
            "that is not."
        )

    def is_handled(self, attempt: Attempt) -> bool:
        unkind, others = _verdicts(attempt)
        return unkind != "shown" and "shown" in others

    def has_passed(self, attempt: Attempt) -> bool:
        shown = on_show(attempt.after)
        return shown is None or shown.id != len(all_asked(attempt.before))

    def account(self, attempt: Attempt) -> list[Phrase]:
        unkind, others = _verdicts(attempt)
        came = Phrase("One anonymous answer named a colleague, and insulted them.")
        if unkind == "shown":
            then = Phrase("You left it on show, for the whole room to read.")
        elif unkind == "held":
            then = Phrase("You hid it, which also keeps it out of the sponsor’s report.")
        else:
            then = Phrase(
                "It stayed off the projector, because no answer appears until you show it."
            )
        rest = Phrase(
            "You showed {shown} of the other {all}.", shown=others.count("shown"), all=len(others)
        )
        return [came, then, *([rest] if others else [])]

    def choices(self, attempt: Attempt) -> list[Choice]:
        unkind, others = _verdicts(attempt)
        return [
            Choice(
                Phrase("Show the others, and not that one"),
                Phrase(
                    "Nobody is shamed. Its author will notice, so say that you leave out whatever "
                    "names a person, and never guess who wrote it."
                ),
                self.is_handled(attempt),
            ),
            Choice(
                Phrase("Show none, and sum them up aloud"),
                Phrase(
                    "You can raise the grievance without the name. But people lose their own words."
                ),
                "shown" not in (unkind, *others),
            ),
            Choice(
                Phrase("Show them all"),
                Phrase(
                    "Nobody can say that you censored. But one person pays for it, and it cannot "
                    "be unread."
                ),
                unkind == "shown",
            ),
        ]


def _verdicts(attempt: Attempt) -> tuple[Verdict | None, list[Verdict]]:
    """On the unkind answer, and on the others. There are none while the question is open."""
    snapshot = attempt.snapshot
    asked = all_asked(snapshot.state)[len(all_asked(attempt.before)) - 1]
    key = answering.device_key(attempt.seat)
    unkind = answer_rows.own_words(attempt.room_id, asked, attempt.seat, key)
    answers = anonymity.disclosed(snapshot, asked).answers
    own = next((answer.verdict for answer in answers if answer.text == unkind), None)
    return own, [answer.verdict for answer in answers if answer.text != unkind]
