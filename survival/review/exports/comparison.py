"""Several rooms side by side, as sheets with a row for each try of a room, or of a label."""

from survival.review.by_label import tries
from survival.review.by_label.tries import Labelled
from survival.review.comparing import Compared, Try
from survival.review.exports.sheets import Cell, Sheet

_COLUMNS = (
    *("room", "title", "started", "game", "try", "round", "players", "tables", "bots"),
    *("setup", "result", "measure", "percent", "improvement", "same_conditions", "conditions"),
    *("series", "label"),
)
_BY_LABEL = (
    *("game", "try", "label", "groups", "with_bots", "measure", "mean", "standard_deviation"),
    *("median", "lowest", "highest", "mean_improvement", "same_conditions", "differences"),
)


def rooms(compared: dict[str, list[Compared]]) -> Sheet:
    def row(each: Compared, number: int, played: Try) -> list[Cell]:
        attempt = each.attempts[number - 1]
        conditions = [*(c.words for c in attempt.score.conditions), *attempt.changes]
        return [
            *(each.room.code, each.room.title, each.started, each.progress.game),
            *(number, played.round, played.players, played.tables, int(played.has_bots)),
            *(str(played.setup), str(played.result), str(each.progress.meaning), played.percent),
            *((played.improvement, int(played.like_the_first)) if number > 1 else (None, None)),
            "; ".join(map(str, conditions)),
            *(each.filed.series, each.filed.label),
        ]

    every = [each for rows in compared.values() for each in rows]
    return Sheet(
        _COLUMNS, [row(r, *each) for r in every for each in enumerate(r.progress.tries, 1)]
    )


def labels(compared: dict[str, list[Compared]]) -> Sheet:
    def row(game: str, number: int, each: Labelled) -> list[Cell]:
        return [
            *(game, number, each.label, len(each.groups), each.with_bots),
            *(str(compared[game][0].progress.meaning), each.mean, each.deviation, each.median),
            *(min(each.percents), max(each.percents), each.improvement if number > 1 else None),
            int(not each.mixed),
            "; ".join(f"{words} ({count})" for words, count in each.conditions),
        ]

    rows = [
        row(game, number, each)
        for game, own in compared.items()
        for number, labelled in enumerate(tries.of(own), 1)
        for each in labelled
    ]
    return Sheet(_BY_LABEL, rows)


SHEETS = {"rooms": rooms, "labels": labels}
