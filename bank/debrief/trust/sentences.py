"""The figures of trust in words, for the wall and the sponsor. None of them names anybody."""

from bank.debrief.account import clock
from bank.debrief.captions import Tally
from bank.debrief.trust.figures import GoingWithout, Trust
from bank.debrief.trust.promises import Promises
from survival.engine.wording import Phrase, Plural

BEYOND_THE_RECORD = Phrase(
    "A banker’s record cannot show who went without, for how long, or what was promised."
)
ABOUT_PROMISES = Phrase("What made a promise worth believing, or hard to believe?")


def headline(trust: Trust) -> Phrase:
    if (without := trust.without) is None:
        if not trust.handed_back:
            return Phrase("The record shows no domino handed back to the bank.")
        return Plural(
            "The record shows {count} domino handed back to the bank.",
            "The record shows {count} dominoes handed back to the bank.",
            count=trust.handed_back,
        )
    if not without.people and without.undone:
        return Phrase("A rewind undid every trade in which someone gave up their last domino.")
    if not without.people:
        return Phrase("Nobody gave up their last domino.")
    if without.got_back == without.people:
        return Plural(
            "{count} person went without a domino for the group, and got one back.",
            "{count} people went without a domino for the group, and all got one back.",
            count=without.people,
        )
    return Plural(
        "{count} person went without a domino for the group.",
        "{count} people went without a domino for the group.",
        count=without.people,
    )


def endings(without: GoingWithout) -> list[Tally]:
    return _that_happened(
        got_back=Plural("{count} got one back.", "{count} got one back.", count=without.got_back),
        waiting=Plural(
            "{count} was still waiting at the end.",
            "{count} were still waiting at the end.",
            count=without.waiting,
        ),
        left=Plural(
            "{count} left without getting one back.",
            "{count} left without getting one back.",
            count=without.left,
        ),
    )


def how_long(without: GoingWithout) -> Phrase | None:
    if without.people > 1:
        return Phrase(
            "Their waits add up to {total}, and the longest was {longest}.",
            total=clock(without.total),
            longest=clock(without.longest),
        )
    return Phrase("The wait lasted {time}.", time=clock(without.total)) if without.people else None


def made(promises: Promises) -> Phrase | None:
    if not promises.made:
        return None
    return Plural(
        "{count} promise of a domino was made.",
        "{count} promises of a domino were made.",
        count=promises.made,
    )


def fates(promises: Promises) -> list[Tally]:
    return _that_happened(
        kept=Plural("{count} was kept.", "{count} were kept.", count=promises.kept),
        by_others=Plural(
            "{count} was made good by others.",
            "{count} were made good by others.",
            count=promises.by_others,
        ),
        not_needed=Plural(
            "{count} no longer mattered.", "{count} no longer mattered.", count=promises.not_needed
        ),
        still_open=Plural(
            "{count} was still open at the end.",
            "{count} were still open at the end.",
            count=promises.still_open,
        ),
        untold=Plural(
            "What became of {count} is not shown, so that nobody is singled out.",
            "What became of {count} is not shown, so that nobody is singled out.",
            count=promises.untold,
        ),
    )


def question(trust: Trust) -> Phrase:
    if trust.without and trust.without.waiting:
        return Phrase("What does a team owe to those who go without for it?")
    if trust.promises and trust.promises.made:
        return ABOUT_PROMISES
    if trust.without.people if trust.without else trust.handed_back:
        return Phrase("If you gave up a domino, what made you trust the others?")
    return Phrase("What would you need to hear before you gave up your only domino?")


def in_short(trust: Trust) -> list[Phrase]:
    """Who went without, where there is no picture."""
    if not (without := trust.without):
        return []
    said = [] if without.got_back == without.people else endings(without)
    return [headline(trust), *(tally.words for tally in said)]


def for_the_sponsor(trust: Trust, won: bool) -> list[Phrase | None]:
    """What became of a lost game's promises is for the slide, which knows the whole room."""
    if not (trust.without and trust.promises):
        return []
    return [
        *(in_short(trust) if trust.without.people else ()),
        how_long(trust.without),
        made(trust.promises),
        *(tally.words for tally in fates(trust.promises) if won),
    ]


def _that_happened(**said: Phrase) -> list[Tally]:
    return [Tally(mark, words) for mark, words in said.items() if words.values["count"]]
