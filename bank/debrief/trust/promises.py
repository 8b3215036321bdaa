"""What became of the promises, and how much of that a shared screen may say."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from bank.debrief.account import Account, Promised

# Among fewer, the room can guess whose promise was left open.
FEWEST_PROMISERS = 3


class Promises(Struct, frozen=True):
    """The other five add up to `made`."""

    made: int
    # The domino came, by a trade that the promiser paid into or proposed, or by another.
    kept: int
    by_others: int
    # The promisee was safe at the end all the same, or one of the two had left.
    not_needed: int
    still_open: int
    # Those whose fate a shared screen leaves out.
    untold: int


def by_seat(promises: Iterable[Promised]) -> defaultdict[int, list[Promised]]:
    """Those that each seat made or was made."""
    found = defaultdict[int, list[Promised]](list)
    for promise in promises:
        found[promise.promiser].append(promise)
        found[promise.promisee].append(promise)
    return found


def counted(told: Sequence[Promised], untold: int = 0) -> Promises:
    fates = Counter(promise.fate for promise in told)
    return Promises(
        made=len(told) + untold,
        kept=fates["kept"],
        by_others=fates["by_others"],
        not_needed=fates["not_needed"],
        still_open=fates["still_open"],
        untold=untold,
    )


def for_the_wall(accounts: Iterable[Account], pooled: bool = True) -> Promises:
    """A game that was won has no open promise, so its figures can blame nobody.

    Those of lost games are told all together or not at all. A few promisers are left out whether
    or not they kept their word, so that silence is no accusation. One table of several is not
    `pooled`, because its figures could be taken from the room's to leave another table's.
    """
    won, lost = list[Promised](), list[Promised]()
    for account in accounts:
        (won if account.won or account.deserted else lost).extend(account.promises)
    enough = len({promise.promiser for promise in lost}) >= FEWEST_PROMISERS
    if pooled and enough and any(promise.fate != "still_open" for promise in lost):
        return counted([*won, *lost])
    return counted(won, untold=len(lost))
