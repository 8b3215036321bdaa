"""The steps that several shipped agendas share, with what to say at each."""

from django.utils.translation import gettext

from survival.rooms.agenda import (
    FORECAST,
    BreakStep,
    DebriefStep,
    QuestionStep,
    RoundStep,
    RulesStep,
    WelcomeStep,
)
from survival.rooms.questions import Question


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


def survival_rules(minutes: int = 3, phones: bool = True) -> RulesStep:
    notes = gettext(
        "Say: “Hold a domino when the time is up, and you survive. We win only if everyone "
        "does. You cannot see each other’s chips, so get up and talk.”\n"
        "Read the rules aloud, and stress none. If someone asks what a rule is good for, "
        "say: “That is for you to find out.”"
    )
    return RulesStep(minutes=minutes, notes=with_practice(notes) if phones else notes)


def survival_forecast() -> QuestionStep:
    return QuestionStep(
        minutes=1,
        question=Question("number", gettext("How many of us will survive?"), predicts="bank"),
        notes=gettext(
            "Say how many people are playing, and ask for a quick guess. The guesses are shown "
            "after the round. The next step starts it, so take any last questions now."
        ),
    )


def survival_round(minutes: int, notes: str, **options: bool) -> RoundStep:
    """With jokers no careless choice of colour can make the round impossible."""
    setup = {"deal": {"level": "easy"}, "jokers": True, **options}
    return RoundStep(minutes=minutes, game="bank", seconds=60 * minutes, setup=setup, notes=notes)


def first_try() -> str:
    return gettext(
        "Say nothing, and let them struggle. It does no harm if not everyone survives.\n"
        "Note who sits down once they have a domino, and who goes round asking what others hold."
    )


def second_try() -> str:
    return gettext(
        "If nothing has moved for a minute, send the gentlest hint, and a stronger one a minute "
        "later.\nNote who is first to give up a domino, and what was said to them. If the group "
        "is close when time runs short, add a minute."
    )


def what_happened(minutes: int) -> DebriefStep:
    """Between two rounds, so it has none of the slides that explain the game."""
    return DebriefStep(
        minutes=minutes,
        slides=(FORECAST, "network"),
        notes=gettext(
            "Ask: “What did we expect, and what happened? What stopped us? Who talked to "
            "whom?”\nDo not explain how to win. If they ask whether it can be done, say only: "
            "“Yes.”"
        ),
    )


def planning(minutes: int) -> BreakStep:
    return BreakStep(
        minutes=minutes,
        title=gettext("Make a plan"),
        text=gettext(
            "You will play again with the same rules and new chips. What will you do differently?"
        ),
        notes=gettext(
            "Step back, and let them organise themselves. Note whether anyone counts the chips "
            "of the whole group, and whose ideas go unheard."
        ),
    )


def the_idea(minutes: int, *slides: str) -> DebriefStep:
    return DebriefStep(
        minutes=minutes,
        slides=slides,
        notes=gettext(
            "Before you explain, ask: “What did it take to save everyone, or what would it have "
            "taken?”\nThe answer: just buying dominoes (Rule 1) always leaves someone out. Three "
            "people who are already safe must hand theirs in for chips (Rule 2), and trust the "
            "others to buy them back.\nAsk those who did it how that felt."
        ),
    )


def at_work(minutes: int) -> QuestionStep:
    return QuestionStep(
        minutes=minutes,
        question=Question(
            "text", gettext("Where in our work must someone give up safety for all to succeed?")
        ),
        notes=gettext(
            "Give them a quiet minute to write. When nobody is typing, press Next to close the "
            "question. Read the answers on your own screen, and show the room only those that "
            "name nobody.\nPick two, and ask: “What would make that safe to do?”"
        ),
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


def dice_rules(minutes: int) -> RulesStep:
    notes = gettext(
        "Say: “Put your tokens on the numbers. Each time a number is rolled, one token comes "
        "off it, not the whole pile. The first empty board wins.”\n"
        "Do not say which numbers are the likeliest."
    )
    return RulesStep(minutes=minutes, notes=with_practice(notes))


def dice_round(minutes: int, dice: str = "2d6", odds_shown: bool = False, **more: str) -> RoundStep:
    return RoundStep(
        minutes=minutes,
        game="knockmdown",
        setup={"dice": dice, "tokens": 12, "odds_shown": odds_shown, **more},
        notes=gettext(
            "Give them about three minutes to place their tokens. When everyone is ready, press "
            "Next to stop the placing, and press it again to roll the dice.\n"
            "Call out the rolls, and ask who is waiting for which number."
        ),
    )
