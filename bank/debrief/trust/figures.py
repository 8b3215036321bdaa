"""A round's trust in figures, of one table or of the whole room."""

from collections import Counter
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from bank.debrief.account import Account, Wait
from bank.debrief.trust import promises
from bank.debrief.trust.promises import Promises
from survival.engine.log import Millis


class GoingWithout(Struct, frozen=True):
    # Those who gave up their last domino. The next three add up to this.
    people: int
    got_back: int
    waiting: int
    left: int
    # Of their waits, in play time.
    total: Millis
    longest: Millis
    # The others who gave theirs up, but only in trades that a rewind undid.
    undone: int


class Trust(Struct, frozen=True):
    # The dominoes that were paid to the bank, in the trades that stood.
    handed_back: int
    # A banker's record can show neither of these.
    without: GoingWithout | None
    promises: Promises | None


def of(*accounts: Account) -> Trust:
    """Of one game, or of all the tables of a round."""
    stood = [graded for each in accounts for graded in each.graded if not graded.undone]
    handed_back = sum(graded.pays.domino for graded in stood)
    if accounts[0].from_a_record:
        return Trust(handed_back, None, None)
    waits = [wait for each in accounts for wait in each.waits.values()]
    undone = sum(len(each.gave_up_in_vain - each.waits.keys()) for each in accounts)
    promised = [promise for each in accounts for promise in each.promises]
    return Trust(handed_back, _going_without(waits, undone), promises.counted(promised))


def for_the_wall(*accounts: Account) -> Trust:
    exact = of(*accounts)
    return replace(exact, promises=promises.for_the_wall(accounts)) if exact.promises else exact


def _going_without(waits: Collection[Wait], undone: int) -> GoingWithout:
    endings = Counter(wait.ending for wait in waits)
    return GoingWithout(
        people=len(waits),
        got_back=endings["got_back"],
        waiting=endings["waiting"],
        left=endings["left"],
        total=sum(wait.length for wait in waits),
        longest=max((wait.length for wait in waits), default=0),
        undone=undone,
    )
