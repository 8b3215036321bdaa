"""What bots write, by temper. Each game adds what they say of its rounds."""

from collections.abc import Mapping, Sequence

from survival.engine.lifelike import Bot
from survival.engine.wording import Phrase

ByTemper = Mapping[str, Sequence[Phrase]]

COMMITMENTS: ByTemper = {
    "eager": (
        Phrase("Count to ten before I jump in."),
        Phrase("Offer help before anyone has to ask for it."),
        Phrase("Finish one thing before I start the next."),
        Phrase("Ask what the plan is before I act."),
    ),
    "cautious": (
        Phrase("Say what I need in order to take a risk."),
        Phrase("Say yes to one request without asking for guarantees."),
        Phrase("Write down what we have promised each other."),
        Phrase("Share a draft before it is perfect."),
    ),
    "hoarding": (
        Phrase("Tell the others what I have in reserve."),
        Phrase("Give back the budget that I will not use."),
    ),
    "quiet": (
        Phrase("Speak up once in our next meeting."),
        Phrase("Ask for help sooner."),
        Phrase("Have lunch with someone from another team."),
        Phrase("Say so when I am stuck."),
    ),
    "leader": (
        Phrase("Ask the quietest person first."),
        Phrase("Check who is still left out before we call it done."),
    ),
}
AT_WORK: ByTemper = {
    "eager": (
        Phrase("When we drop our own task to help with someone else’s deadline."),
        Phrase("Every launch. We all start at once, and compare notes too late."),
        Phrase("When someone tries a new way first, and may look foolish."),
    ),
    "cautious": (
        Phrase("Lending people to another project. You never know if you will get them back."),
        Phrase("Admitting early that a date will slip."),
        Phrase("Handing over a client, with nothing agreed in writing."),
    ),
    "hoarding": (
        Phrase("Budgets. Whoever gives some back gets less next year."),
        Phrase("Being the only one who knows a system keeps my job safe."),
    ),
    "quiet": (
        Phrase("Holiday cover."),
        Phrase("Asking a question in a big meeting."),
        Phrase("The jobs that nobody gets credit for."),
    ),
    "leader": (
        Phrase("Our targets are set team by team, so nobody owns the whole result."),
        Phrase("Planning. Each of us would have to give up a favourite project."),
    ),
}
ASIDES: ByTemper = {
    "eager": (Phrase("Can we play again?"), Phrase("That was fun!")),
    "cautious": (Phrase("I wanted more time to think."), Phrase("I am still not sure about it.")),
    "hoarding": (Phrase("I looked after myself first."),),
    "leader": (Phrase("Next time we should talk before we start."),),
}
TO_SPARE = (
    Phrase("An hour a week from our best expert."),
    Phrase("Earlier warning when our plans change."),
    Phrase("The figures that we collect anyway."),
    Phrase("A seat in our planning meeting."),
)


def by_temper(sentences: ByTemper, bot: Bot, question: int) -> Phrase:
    """Bots of one temper repeat each other only when the sentences have run out."""
    own = sentences[bot.temper]
    return own[(bot.seed + question + bot.rank) % len(own)]


def unkind(name: str) -> Phrase:
    return Phrase("{name} was useless, as usual. We would do better without them.", name=name)
