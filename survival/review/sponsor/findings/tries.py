"""The change between a room's tries at one game."""

from collections.abc import Sequence

from survival.engine import figures
from survival.engine.findings import Chart, Finding, Series
from survival.engine.rounds import scores
from survival.engine.rounds.scores import Attempt
from survival.engine.scoring import Scoring
from survival.engine.wording import Phrase, Plural

MOST_COLUMNS = 6
# In percentage points. Less is a person or two.
SMALL_CHANGE = 5
# One round may last this many times another, and still be its match.
SIMILAR_TIME = 1.25


def of(attempts: Sequence[Attempt]) -> list[Finding]:
    found = []
    for game in dict.fromkeys(attempt.round.started.game for attempt in attempts):
        own = [attempt for attempt in attempts if attempt.round.started.game == game]
        if len(own) > 1 and (scoring := own[0].round.game.scoring):
            found.append(_change(game, scoring, own))
    return found


def _compared(own: Sequence[Attempt]) -> Sequence[Attempt]:
    """The earliest tries that were set up alike, whatever their results, or else all of them."""
    for place, first in enumerate(own):
        alike = [each for each in own[place:] if not any(scores.differences([first, each]))]
        if len(alike) > 1:
            return alike
    return own


def _change(game: str, scoring: Scoring, own: Sequence[Attempt]) -> Finding:
    tries = _compared(own)
    first, last = tries[0], tries[-1]
    # As they are shown, so that the words agree with the figures.
    before, after = figures.rounded(first.score.percent), figures.rounded(last.score.percent)
    gain, title = (
        after - before if scoring.higher_is_better else before - after,
        first.round.game.title,
    )
    headline = Phrase("A later try at {game} gave the same result.", game=title)
    if gain > 0:
        headline = Phrase("The room did better at {game} on a later try.", game=title)
    elif gain < 0:
        headline = Phrase("The room did worse at {game} on a later try.", game=title)
    unlike = any(scores.differences([first, last]))
    drawn = tries if len(tries) <= MOST_COLUMNS else [first, *tries[1 - MOST_COLUMNS :]]
    return Finding(
        key=f"tries.{game}",
        weight=42 if unlike or abs(gain) < SMALL_CHANGE else 60 + min(abs(gain), 50) / 2.5,
        headline=headline,
        evidence=[
            Phrase(
                "{meaning}: {before}% in round {first}, and {after}% in round {last}.",
                meaning=scoring.meaning,
                before=before,
                first=first.round.number,
                after=after,
                last=last.round.number,
            )
        ],
        caution=[*_cut_short(scoring, first, last, gain), *_cautions(own, tries, gain)],
        chart=Chart(
            "columns",
            scoring.meaning,
            [Phrase("Round {number}", number=each.round.number) for each in drawn],
            [Series(scoring.meaning, [figures.rounded(each.score.percent) for each in drawn])],
            unit="percent",
        ),
        rounds=[first.round.number, last.round.number],
    )


def _cut_short(scoring: Scoring, first: Attempt, last: Attempt, gain: int) -> list[Phrase]:
    """Two rounds with the same time limit are no match if time was called early in the worse."""
    worse, better = (first.round, last.round) if gain > 0 else (last.round, first.round)
    called = worse.ended is not None and worse.ended.reason == "called"
    shorter = better.clock.spent > SIMILAR_TIME * worse.clock.spent
    said = Phrase("Round {round} was stopped sooner, so it had less time.", round=worse.number)
    return [said] if scoring.needs_time and gain and called and shorter else []


def _cautions(own: Sequence[Attempt], tries: Sequence[Attempt], gain: int) -> list[Phrase]:
    first, last, said = tries[0], tries[-1], []
    one, other = scores.differences([first, last])
    if one:
        said.append(
            Phrase(
                "The two were set up differently. First: {first}. Last: {last}.",
                first=one,
                last=other,
            )
        )
    if (first.round.players, first.round.size) != (last.round.players, last.round.size):
        said.append(Phrase("Not all the same people played both."))
    if 0 < abs(gain) < SMALL_CHANGE:
        said.append(Phrase("The change is small."))
    elif gain > 0:
        said.append(Phrase("Knowing the game may explain the change."))
    compared = {each.number for each in tries}
    if apart := [each.round.number for each in own if each.number not in compared]:
        said.append(
            Plural(
                "Round {rounds} was set up differently, and is left out.",
                "Rounds {rounds} were set up differently, and are left out.",
                count=len(apart),
                rounds=apart,
            )
        )
    return said
