"""Agendas for teams."""

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.rooms.agenda import (
    FORECAST,
    Agenda,
    BreakStep,
    DebriefStep,
    QuestionStep,
    RulesStep,
    SlideStep,
)
from survival.rooms.questions import Question
from survival.workshops.shipped import steps


def taster() -> Agenda:
    return Agenda(
        title=gettext("A taste of Survival"),
        about=gettext("One round and its lesson, to open a meeting. For 4 to 20 people."),
        steps=(
            steps.welcome(2),
            steps.survival_rules(2),
            steps.survival_forecast(),
            steps.survival_round(8, steps.second_try()),
            steps.the_idea(5, FORECAST, "outcome", "lesson"),
            steps.commitment(2),
        ),
    )


def workshop() -> Agenda:
    return Agenda(
        title=gettext("A team workshop"),
        about=gettext(
            "Play Survival, make a plan, play again, and take the lesson to work. "
            "For 6 to 48 people."
        ),
        steps=(
            steps.welcome(3),
            steps.trust(before=True),
            steps.survival_rules(),
            steps.survival_forecast(),
            steps.survival_round(8, steps.first_try()),
            steps.what_happened(3),
            steps.planning(3),
            steps.survival_round(8, steps.second_try()),
            steps.the_idea(6, "outcome", "rounds", "time", "lesson"),
            steps.at_work(4),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )


def long_workshop() -> Agenda:
    return Agenda(
        title=gettext("Trust and luck"),
        about=gettext(
            "Both games, with time to talk: giving up safety for the group, and telling a good "
            "decision from a lucky one. For 6 to 48 people."
        ),
        steps=(
            steps.welcome(4),
            steps.trust(before=True),
            steps.survival_rules(),
            steps.survival_forecast(),
            steps.survival_round(9, steps.first_try()),
            steps.what_happened(4),
            _what_held_us_back(),
            steps.planning(4),
            steps.survival_round(9, steps.second_try()),
            steps.the_idea(9, "outcome", "rounds", "turning_points", "network", "lesson"),
            steps.at_work(6),
            BreakStep(
                minutes=10, notes=gettext("Ask people to keep the page open on their phones.")
            ),
            SlideStep(
                minutes=1,
                title=gettext("A good decision, or a lucky one?"),
                text=gettext(
                    "In the next game you decide alone, and then the dice have their say."
                ),
                notes=gettext("Ask: “Who has been praised for a result that was mostly luck?”"),
            ),
            steps.dice_rules(2),
            steps.dice_round(7),
            DebriefStep(
                minutes=7,
                slides=("optimum", "average", "luck", "winners"),
                notes=gettext(
                    "Ask: “Did the best board win? Would you reward the winner, or the best "
                    "board?”\nEven the best board loses many single games. One result says little "
                    "about the decision behind it."
                ),
            ),
            QuestionStep(
                minutes=4,
                question=Question(
                    "text", gettext("Where do we judge a decision only by how it turned out?")
                ),
                notes=gettext(
                    "When nobody is typing, press Next to close the question. Pick one answer, "
                    "and ask: “What could we look at instead?”"
                ),
            ),
            steps.trust(before=False),
            steps.commitment(4),
        ),
    )


def tables_and_silos() -> Agenda:
    silos = gettext(
        "No table can win alone this time, and the room together can. Trading between tables is "
        "allowed, but do not say so. If you are asked, say: “The rules are on your phone.”\n"
        "Halfway through, if nothing has passed from one table to another, ask: “Who has to "
        "survive for us to win?”"
    )
    return Agenda(
        title=gettext("Tables and silos"),
        about=gettext(
            "Tables play Survival against each other. Then no table can win without the others, "
            "like departments that have become silos. For 12 people or more."
        ),
        steps=(
            steps.welcome(4),
            steps.trust(before=True),
            RulesStep(
                minutes=5,
                table_size=6,
                notes=steps.with_practice(
                    gettext(
                        "With eight people or more, everyone has now been given a table. "
                        "Say: “Your phone shows your table. Go and sit together.”\nThen say: “Hold "
                        "a domino when the time is up, and you survive. You win only if everyone "
                        "does.” Read the rules aloud, and explain none."
                    )
                ),
            ),
            steps.survival_forecast(),
            steps.survival_round(9, steps.first_try()),
            steps.what_happened(3),
            BreakStep(
                minutes=3,
                title=gettext("Make a plan"),
                text=gettext("The next round is harder. Everyone must survive."),
                notes=gettext("Let each table plan by itself. Do not mention the other tables."),
            ),
            replace(steps.survival_round(12, silos), silos=True),
            DebriefStep(
                minutes=8,
                slides=("silos", "network"),
                notes=gettext(
                    "Ask: “When did you first think of another table? What kept you from going "
                    "over? Who said that you were competing?”\nAdmit your own part: the first "
                    "round taught them to compete, just as separate targets teach departments to."
                ),
            ),
            steps.the_idea(4, "outcome", "lesson"),
            QuestionStep(
                minutes=5,
                question=Question(
                    "text", gettext("What does another team need from us, that we could spare?")
                ),
                notes=gettext(
                    "When nobody is typing, press Next to close the question. Show the answers, "
                    "and have each table pick one to act on."
                ),
            ),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )


def remote_call() -> Agenda:
    in_the_open = {"offer_board": True, "open_hands": True, "pooled_counts": True}
    return Agenda(
        title=gettext("Survival on a call"),
        about=gettext(
            "For a video call. Everyone’s own device shows the slides, the others’ pieces and a "
            "board of offers. For 4 to 20 people."
        ),
        remote=True,
        steps=(
            replace(
                steps.welcome(5),
                text=gettext(
                    "Open the link from the chat and type your name. Keep the call open beside it."
                ),
                notes=gettext(
                    "Choose “Copy invitation”, and paste it into the chat. "
                    "People outside your network "
                    "can join only if Survival runs at a public address.\nSay: “Use the name that "
                    "you have in this call. The slides will appear on your own page.”"
                ),
            ),
            steps.trust(before=True),
            RulesStep(
                minutes=4,
                notes=steps.with_practice(
                    gettext(
                        "Say: “Hold a domino when the time is up, and you survive. We win only if "
                        "everyone does. Turn your microphones on. You can offer a trade to one "
                        "person, or to anyone.”\nRead the rules aloud, and explain none."
                    )
                ),
            ),
            steps.survival_forecast(),
            steps.survival_round(9, steps.first_try(), **in_the_open),
            steps.what_happened(3),
            steps.planning(4),
            steps.survival_round(9, steps.second_try(), **in_the_open),
            steps.the_idea(6, "outcome", "rounds", "lesson"),
            steps.at_work(3),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )


def _what_held_us_back() -> QuestionStep:
    choices = (
        gettext("We did not know who held what"),
        gettext("We had no shared plan"),
        gettext("People stopped once they were safe"),
        gettext("We ran out of time"),
        gettext("Nothing held us back"),
    )
    return QuestionStep(
        minutes=3,
        question=Question("choice", gettext("What held us back the most?"), choices),
        notes=gettext("Take the least popular choice, and ask: “Why might someone pick this?”"),
    )
