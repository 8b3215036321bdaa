"""What a round tells everyone while its optimum is held back. Nothing here asks the solver."""

from collections.abc import Sequence

from msgspec import Struct

from knockmdown.debrief import held_headlines, questions, slides
from knockmdown.debrief.account import Facts
from knockmdown.debrief.progress import Try
from knockmdown.debrief.slides import Slide
from knockmdown.play.screens import DiceView, dice_view
from survival.engine.wording import Phrase


class Happened(Struct):
    """The part of a debrief that only boards and dice go into."""

    held: bool
    dice: DiceView
    odds_shown: bool
    tokens: int
    boards: int
    rolls: list[int]
    average: Sequence[float]
    # A number of simulated rolls, and how often each bin had come up by then.
    long_run: list[tuple[int, list[int]]]
    slides: list[Slide]
    questions: list[Phrase]
    # The round in sentences, for the sponsor.
    summary: list[Phrase]


class HeldStory(Struct):
    held: bool
    # Both are None for someone who had boards only in earlier rounds.
    place: int | None
    left: int | None
    tries: list[Try]


def happened(facts: Facts) -> Happened:
    this = facts.this
    return Happened(
        True,
        dice_view(this.dice),
        facts.odds_shown,
        this.tokens,
        len(this.boards),
        list(this.rolls),
        facts.average,
        facts.long_run,
        slides.while_held(facts),
        questions.while_held(facts),
        [*held_headlines.left_out(facts), Phrase("The best board has not been revealed yet.")],
    )


def stories(facts: Facts) -> dict[int, HeldStory]:
    rounds = [*facts.earlier, facts.this]
    positions = {each.seat: (each.place, each.left) for each in facts.standings}

    def story(seat: int) -> HeldStory:
        tries = [each.try_of(seat) for each in rounds if each.is_try_of(seat, facts.this)]
        place, left = positions.get(seat, (None, None))
        return HeldStory(True, place, left, tries)

    told = {seat: story(seat) for seat in sorted({s for each in rounds for s in each.boards})}
    return {seat: own for seat, own in told.items() if own.tries}
