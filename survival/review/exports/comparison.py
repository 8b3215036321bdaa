"""Several rooms side by side, as a sheet with a row for each try."""

from survival.review.comparing import Compared, Try
from survival.review.exports.sheets import Cell, Sheet

_COLUMNS = (
    *("room", "title", "started", "game", "try", "round", "players", "tables", "bots"),
    *("setup", "result", "measure", "percent", "improvement", "same_conditions", "conditions"),
)


def sheet(compared: dict[str, list[Compared]]) -> Sheet:
    def row(each: Compared, number: int, played: Try) -> list[Cell]:
        attempt = each.attempts[number - 1]
        conditions = [*(c.words for c in attempt.score.conditions), *attempt.changes]
        return [
            *(each.room.code, each.room.title, each.started, each.progress.game),
            *(number, played.round, played.players, played.tables, int(played.has_bots)),
            *(str(played.setup), str(played.result), str(each.progress.meaning), played.percent),
            *((played.improvement, int(played.like_the_first)) if number > 1 else (None, None)),
            "; ".join(map(str, conditions)),
        ]

    rooms = [each for rows in compared.values() for each in rows]
    return Sheet(
        _COLUMNS, [row(r, *each) for r in rooms for each in enumerate(r.progress.tries, 1)]
    )
