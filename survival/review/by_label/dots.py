"""The figures by label as the page draws them, with a dot for each group."""

import math
from collections import Counter
from collections.abc import Sequence

from survival.engine import figures
from survival.review.by_label import tries
from survival.review.by_label.tries import Labelled
from survival.review.comparing import Compared
from survival.web.catalogues import translate

TRIES_SHOWN = 6
# Dots that fall into the same one of so many places are stacked. The rest are in pixels.
_PLACES, _APART, _TALLEST, _MARGIN = 25, 12, 132, 14


def panels(rooms: Sequence[Compared]) -> list[dict[str, object]]:
    """One for each try, all to one scale. Two rooms with no label need no summing up."""
    has_labels = any(each.filed.label for each in rooms)
    if len(rooms) < (2 if has_labels else 3):
        return []
    shown = tries.of(rooms)[:TRIES_SHOWN]
    highest = max(max(each.percents) for labels in shown for each in labels)
    end = 100 if rooms[0].progress.higher_is_better else 20
    end = max(end, 20 * math.ceil(highest / 20))
    return [
        {
            "number": number,
            "has_labels": has_labels,
            "axis": [_percent(end * part / 2) for part in range(3)],
            "rows": [_row(each, end) for each in labels],
            "has_several": len(labels) > 1,
            "too_few": len(labels) > 1 and any(each.too_few for each in labels),
            "mixed": any(each.mixed for each in labels),
            "differ": len(labels) > 1 and any(each.conditions for each in labels),
            "has_bots": any(each.with_bots for each in labels),
        }
        for number, labels in enumerate(shown, 1)
    ]


def _row(labelled: Labelled, end: float) -> dict[str, object]:
    def across(percent: float) -> float:
        return min(100, max(0, 100 * percent / end))

    groups = sorted(labelled.groups, key=lambda group: group[1].percent)
    places = [round(across(played.percent) * _PLACES / 100) for _, played in groups]
    stacks, drawn, dots = Counter(places), Counter[int](), []
    height = 2 * _MARGIN + min(_TALLEST, _APART * (max(stacks.values()) - 1))
    for place, (each, played) in zip(places, groups, strict=True):
        gaps = stacks[place] - 1
        down = height / 2 + (drawn[place] - gaps / 2) * min(_APART, _TALLEST / max(1, gaps))
        drawn[place] += 1
        where = {"x": f"{across(played.percent):.1f}%", "y": f"{down:.1f}"}
        dots.append({**where, "bots": played.has_bots, "says": _says(each, played.percent)})
    mean, deviation = labelled.mean, labelled.deviation
    start, stop = across(mean - (deviation or 0)), across(mean + (deviation or 0))
    return {
        "labelled": labelled,
        "mean": _percent(mean),
        "deviation": None if deviation is None else _number(deviation),
        "lowest": _percent(min(labelled.percents)),
        "highest": _percent(max(labelled.percents)),
        "improvement": _number(labelled.improvement),
        "conditions": [(words.render(translate), count) for words, count in labelled.conditions],
        "height": str(height),
        "dots": dots,
        "mean_at": f"{across(mean):.1f}%",
        "band": {"x": f"{start:.1f}%", "width": f"{stop - start:.1f}%"},
    }


def _says(each: Compared, percent: float) -> str:
    return f"{each.room}: {_percent(percent)}"


def _percent(percent: float) -> str:
    return figures.percent(percent / 100, language=translate.language)


def _number(points: float) -> str:
    return figures.number(points, language=translate.language)
