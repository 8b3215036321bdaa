"""The events of questions, slides and agendas in plain words."""

from survival.engine.log import Event
from survival.engine.wording import Phrase, Who
from survival.workshops.agenda import agenda
from survival.workshops.questions import events
from survival.workshops.slides import events as slides

QUESTIONS = (events.QuestionEvent,)
AGENDA = (agenda.AgendaSet, agenda.AgendaDropped, agenda.StepReached, slides.SlideEvent)

_SHOWN = {
    "welcome": Phrase("The welcome was shown."),
    "slide": Phrase("A slide of the facilitator’s own was shown."),
    "break": Phrase("A break began."),
    "farewell": Phrase("Everyone was thanked, and those with a seat were offered a page to keep."),
}


def sentence(event: Event, text: str | None) -> Phrase:
    """`text` is what is kept beside the event. An anonymised room has none."""
    match event:
        case events.Answered(question, seat):
            return _answer(question, seat, text)
        case events.Asked():
            return _quoting(Phrase("The facilitator asked a question."), text)
        case events.Closed(question):
            return Phrase("Question {number} was closed.", number=question)
        case events.Shown(question):
            return Phrase("The answers to question {number} were shown.", number=question)
        case events.Moderated(question):
            return Phrase(
                "The facilitator chose which answers to question {number} to show.", number=question
            )
        case slides.Written(purpose):
            return _quoting(_SHOWN[purpose], text)
        case slides.Uncovered():
            return Phrase("The screens went back to the game.")
        case slides.Compared():
            return Phrase("This group’s result was shown beside those of earlier groups.")
        case slides.Recalled(round):
            return Phrase("The result of round {number} was shown again.", number=round)
        case agenda.AgendaSet():
            return _quoting(Phrase("The room was given an agenda."), text)
        case agenda.AgendaDropped():
            return Phrase("The room stopped following its agenda.")
        case agenda.StepReached(step):
            return Phrase("The agenda moved to step {number}.", number=step + 1)
    raise NotImplementedError(event)


def _quoting(what: Phrase, text: str | None) -> Phrase:
    return Phrase("{event} “{text}”", event=what, text=text) if text else what


def _answer(question: int, seat: int | None, text: str | None) -> Phrase:
    if seat:
        said = Phrase("{name} answered question {number}.", name=Who(seat), number=question)
        return _quoting(said, text)
    said = Phrase("Someone answered question {number} anonymously.", number=question)
    if text is None:
        return said
    return Phrase(
        "{event} One of the answers, not necessarily theirs: “{text}”", event=said, text=text
    )
