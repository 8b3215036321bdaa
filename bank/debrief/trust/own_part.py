"""One player's part in the round's trust. It names nobody else, and blames nobody."""

from collections import Counter
from collections.abc import Sequence

from bank.debrief.account import Promised, Wait, clock
from survival.engine.wording import Phrase, Plural


def of_waiting(wait: Wait | None) -> list[Phrase]:
    if wait is None:
        return []
    time = clock(wait.length)
    if wait.ending == "got_back":
        return [Phrase("You went without for {time}, and got a domino back.", time=time)]
    return [Phrase("You went without for {time}, to give the others a chance.", time=time)]


def of_promises(seat: int, promises: Sequence[Promised]) -> list[Phrase]:
    if not promises:
        return []
    given = Counter(each.fate for each in promises if each.promiser == seat)
    received = {each.fate for each in promises if each.promisee == seat}
    counts = [
        Plural("You kept {count} promise.", "You kept {count} promises.", count=given["kept"]),
        Plural(
            "Others made good {count} promise of yours.",
            "Others made good {count} promises of yours.",
            count=given["by_others"],
        ),
        Plural(
            "{count} promise of yours no longer mattered.",
            "{count} promises of yours no longer mattered.",
            count=given["not_needed"],
        ),
        Plural(
            "The round ended with {count} promise of yours still open.",
            "The round ended with {count} promises of yours still open.",
            count=given["still_open"],
        ),
    ]
    said: list[Phrase] = [line for line in counts if line.values["count"]]
    if "still_open" in received:
        said.append(Phrase("You were promised a domino, and the round ended before it came."))
    elif received & {"kept", "by_others"}:
        said.append(Phrase("You were promised a domino, and it came."))
    return said
