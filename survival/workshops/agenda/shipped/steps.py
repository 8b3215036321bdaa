"""The steps that several shipped agendas share, with what to say at each."""

from django.utils.translation import gettext

from survival.engine.guide import Cue
from survival.workshops.agenda.steps.debrief import FORECAST, DebriefStep
from survival.workshops.agenda.steps.pause import BreakStep
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.agenda.steps.welcome import WelcomeStep
from survival.workshops.questions.question import Question


def lines(*said: str) -> str:
    return "\n".join(each.mark if isinstance(each, Cue) else each for each in said)


def welcome(minutes: int) -> WelcomeStep:
    return WelcomeStep(
        minutes=minutes,
        title=gettext("Welcome"),
        text=gettext(
            "Scan the code with your phone and type your name. There is nothing to install."
        ),
        notes=gettext(
            "Say: “Scan the code and type the name that people here call you. Your seat number is "
            "at the top of your phone, and others will look for you by it.”\n"
            "Go on when the count on the projector matches the room."
        ),
    )


def trust(before: bool) -> QuestionStep:
    """Asked twice in the same words, so that the second time shows the shift."""
    first = gettext(
        "Say: “Answer for the way we really work, and not the way we should. Nobody can see who "
        "gave which answer, not even me.”\n"
        "When the count stops rising, press Next to close the question and show the result. Do not "
        "discuss it. You will ask again at the end."
    )
    second = gettext(
        "Say: “This is the question from the start. What would you answer now?”\n"
        "Press Next to close it and show the change. Lower answers are as useful as higher ones. "
        "Ask: “What did you see today that changed your answer?”"
    )
    question = Question(
        "scale",
        gettext("When it matters, we put the group’s goal before our own."),
        low=gettext("Not at all true"),
        high=gettext("Completely true"),
    )
    return QuestionStep(
        minutes=1 if before else 2, question=question, notes=first if before else second
    )


def with_practice(notes: str) -> str:
    """For a step that shows the rules, which is when phones offer the practice."""
    practice = gettext("Then give people a moment to try the practice on their phones.")
    return f"{notes}\n{practice}"


def rules(minutes: int = 3, phones: bool = True) -> RulesStep:
    notes = lines(Cue.GOAL, Cue.READING_THE_RULES)
    return RulesStep(minutes=minutes, notes=with_practice(notes) if phones else notes)


def forecast(game: str) -> QuestionStep:
    question = Question("number", Cue.FORECAST.mark, predicts=game)
    return QuestionStep(minutes=1, question=question, notes=Cue.FORECAST_NOTE.mark)


def survival_round(minutes: int, notes: str, **options: bool) -> RoundStep:
    """With jokers no careless choice of colour can make the round impossible."""
    setup = {"deal": {"level": "easy"}, "jokers": True, **options}
    return RoundStep(minutes=minutes, game="bank", seconds=60 * minutes, setup=setup, notes=notes)


def first_try() -> str:
    return lines(Cue.FIRST_TRY, Cue.FIRST_WATCH)


def second_try() -> str:
    return lines(Cue.SECOND_TRY, Cue.SECOND_WATCH)


def what_happened(minutes: int) -> DebriefStep:
    """Between two rounds, so it has none of the slides that explain the game."""
    notes = lines(Cue.RECALL_NOTE, Cue.SECRET)
    return DebriefStep(minutes=minutes, slides=("film", FORECAST, "network"), notes=notes)


def what_held_us_back() -> QuestionStep:
    choices = (
        Cue.OBSTACLE_OF_KNOWLEDGE.mark,
        gettext("We had no shared plan"),
        Cue.OBSTACLE_OF_PLAY.mark,
        gettext("We ran out of time"),
        gettext("Nothing held us back"),
    )
    return QuestionStep(
        minutes=3,
        question=Question("choice", gettext("What held us back the most?"), choices),
        notes=gettext("Take the least popular choice, and ask: “Why might someone pick this?”"),
    )


def planning(minutes: int) -> BreakStep:
    title = gettext("Make a plan")
    return BreakStep(minutes=minutes, title=title, text=Cue.PLAN.mark, notes=Cue.PLAN_NOTE.mark)


def the_idea(minutes: int, *slides: str) -> DebriefStep:
    notes = lines(Cue.BEFORE_THE_ANSWER, Cue.ANSWER, Cue.AFTER_THE_ANSWER)
    return DebriefStep(minutes=minutes, slides=slides, notes=notes)


def at_work(minutes: int) -> QuestionStep:
    collecting = gettext(
        "Give them a quiet minute to write. When nobody is typing, press Next to close the "
        "question. Read the answers on your own screen, and show the room only those that "
        "name nobody."
    )
    question = Question("text", Cue.AT_WORK.mark)
    return QuestionStep(
        minutes=minutes, question=question, notes=lines(collecting, Cue.AT_WORK_NOTE)
    )


def commitment(minutes: int) -> QuestionStep:
    return QuestionStep(
        minutes=minutes,
        question=Question("text", gettext("On Monday I will…"), commitment=True),
        notes=gettext(
            "Say: “Write one small thing that you will do, and that someone else could notice. "
            "You will get it on a page to keep.”\nThe answers that you show start out ticked in "
            "the sponsor’s report, without names. Say so before they write. When nobody is "
            "typing, press Next to close the question and read them."
        ),
    )


def dice_round(minutes: int, dice: str = "2d6", odds_shown: bool = False, **more: str) -> RoundStep:
    return RoundStep(
        minutes=minutes,
        game="knockmdown",
        setup={"dice": dice, "tokens": 12, "odds_shown": odds_shown, **more},
        notes=first_try(),
    )
