"""Compared rooms summed up by label, try by try. A room is one group, however many its tables."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from survival.engine import figures, slow_work
from survival.engine.rounds import scores
from survival.engine.wording import Phrase
from survival.review.comparing import Compared, Try
from survival.review.series import filing

# With fewer under a label, one odd group can make or hide any difference.
ENOUGH_GROUPS = 5


class Labelled(Struct):
    """The rooms with one label, at one try."""

    label: str
    groups: list[tuple[Compared, Try]]
    # Whatever not all rooms of this try shared, each with how many of these had it.
    conditions: list[tuple[Phrase, int]]
    # Whether these rooms differed among themselves.
    mixed: bool

    @property
    def percents(self) -> list[float]:
        return [played.percent for _, played in self.groups]

    @property
    def mean(self) -> float:
        return statistics.fmean(self.percents)

    @property
    def median(self) -> float:
        return statistics.median(self.percents)

    @property
    def deviation(self) -> float | None:
        """The sample's standard deviation."""
        return statistics.stdev(self.percents) if len(self.groups) > 1 else None

    @property
    def improvement(self) -> float:
        """Each room against its own first try, so that those which stopped there do not count."""
        return statistics.fmean(played.improvement for _, played in self.groups)

    @property
    def with_bots(self) -> int:
        return sum(played.has_bots for _, played in self.groups)

    @property
    def too_few(self) -> bool:
        return len(self.groups) - self.with_bots < ENOUGH_GROUPS


def of(rooms: Sequence[Compared]) -> list[list[Labelled]]:
    """For one game. Each try has its labels in order, and the rooms without one last."""
    most = max(len(each.attempts) for each in rooms)
    return [
        _at_try([each for each in rooms if at < len(each.attempts)], at)
        for at in slow_work.paced(range(most))
    ]


def _at_try(rooms: Sequence[Compared], at: int) -> list[Labelled]:
    played = [each.attempts[at] for each in rooms]
    apart, sizes_differ = scores.other_conditions(played), scores.differ_in_size(played)
    places = defaultdict[str, list[int]](list)
    for place, each in enumerate(rooms):
        places[each.filed.label].append(place)

    def labelled(label: str) -> Labelled:
        own = [played[place] for place in places[label]]
        had = [words for place in places[label] for words in apart[place] + played[place].changes]
        phrases = {str(words): words for words in had}
        conditions = [(phrases[text], count) for text, count in Counter(map(str, had)).items()]
        mixed = scores.differ_in_size(own) or any(count < len(own) for _, count in conditions)
        sizes = [(_sizes(own), len(own))] if sizes_differ else []
        groups = [(rooms[place], rooms[place].progress.tries[at]) for place in places[label]]
        return Labelled(label, groups, conditions + sizes, mixed)

    return [labelled(label) for label in sorted(places, key=_in_order)]


def _sizes(played: Sequence[scores.Played]) -> Phrase:
    sizes = sorted(figures.rounded(each.group_size) for each in played)
    if sizes[0] == sizes[-1]:
        return Phrase("Played in groups of {size}", size=sizes[0])
    return Phrase("Played in groups of {least} to {most}", least=sizes[0], most=sizes[-1])


def _in_order(label: str) -> tuple[bool, str]:
    """Class 9 comes before class 10."""
    return not label, re.sub(r"\d+", lambda digits: digits[0].zfill(12), filing.key(label))
