"""What is said beside the debrief's pictures: the marks of the grades, and the network."""

from msgspec import Struct

from bank.debrief.account import Account
from bank.debrief.network import Network
from survival.engine.wording import Phrase, Plural


class Tally(Struct):
    # A grade's letter in the strip, or "undone".
    mark: str
    words: Phrase


def tallies(account: Account) -> list[Tally]:
    """Each bank exchange is counted once."""
    grades = account.grades
    said = {
        "best": Plural(
            "{count} was a best move.", "{count} were best moves.", count=grades["best"]
        ),
        "wasteful": Plural(
            "{count} was a detour.", "{count} were detours.", count=grades["wasteful"]
        ),
        "fatal": Plural(
            "{count} was a step into a dead end.",
            "{count} were steps into a dead end.",
            count=grades["fatal"],
        ),
        "ungraded": Plural(
            "{count} was made when the game was already lost.",
            "{count} were made when the game was already lost.",
            count=grades["ungraded"],
        ),
        "unproven": Plural(
            "{count} was too hard for the computer to grade.",
            "{count} were too hard for the computer to grade.",
            count=grades["unproven"],
        ),
        "miscounted": _miscounted(account, grades["miscounted"]),
    }
    found = [Tally(grade[0], words) for grade, words in said.items() if grades[grade]]
    if count := account.undone_exchanges:
        undone = Plural(
            "{count} was undone by a rewind.", "{count} were undone by a rewind.", count=count
        )
        found.append(Tally("undone", undone))
    return found


def _miscounted(account: Account, count: int) -> Phrase:
    if account.incomplete:
        return Plural(
            "{count} is not graded, because the record has gaps.",
            "{count} are not graded, because the record has gaps.",
            count=count,
        )
    return Plural(
        "{count} is not graded, because of a recount.",
        "{count} are not graded, because of a recount.",
        count=count,
    )


def clusters(network: Network) -> Phrase | None:
    """Circles are found in any group, even where most trades run between them."""
    if len(network.circles) == 1:
        return Phrase("Those who traded with others formed one cluster.")
    if not network.mostly_within:
        return None
    return Plural(
        "People traded mostly within {count} cluster.",
        "People traded mostly within {count} clusters.",
        count=len(network.circles),
    )
