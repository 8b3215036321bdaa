"""The moments that shaped a round, and the few of them that fit on a slide."""

from collections.abc import Sequence

from msgspec import Struct

from bank import events
from bank.debrief import findings
from bank.debrief.account import Account, Cause, Change, Feat, clock
from bank.sentences import hint_in_short
from survival.engine import round_events
from survival.engine.log import Event
from survival.engine.rounds.history import History, Intervention
from survival.engine.wording import Phrase, Plural, Who

ON_A_SLIDE = 7
# Most important first. Any other intervention comes after all of these.
_IMPORTANCE: tuple[str | type[Event], ...] = (
    *("won", "crossing", "rule2", events.Rewound, "dead_end", events.Dealt),
    *("crossing undone", "rule2 undone", "hoarded", "joint"),
    *(round_events.Left, "gift", events.Hinted, "stall"),
)
# The first time, and the first that stood if a rewind undid that one.
_FEATS: dict[Feat, tuple[Phrase, Phrase]] = {
    "gift": (Phrase("The first gift was made."), Phrase("Another gift was made.")),
    "joint": (
        Phrase("People first went to the bank together."),
        Phrase("People went to the bank together again."),
    ),
    "crossing": (
        Phrase("People first traded between tables."),
        Phrase("People traded between tables again."),
    ),
    "rule2": (
        Phrase("The first dominoes were handed back to the bank."),
        Phrase("Dominoes were handed back to the bank again."),
    ),
}
_DEAD_END = Phrase("A dead end: from here, not everyone could survive.")
_GREW = Phrase("The group grew, and its pieces could no longer save everyone.")
_NOT_THEIR_DOING: dict[Cause | None, Phrase] = {
    "departure": Phrase("Someone left, and not everyone who stayed could survive."),
    "latecomer": _GREW,
    "return": _GREW,
    "recount": Phrase("By the corrected counts, not everyone could survive."),
}


class Point(Struct):
    seq: int
    elapsed: int
    kind: str
    label: Phrase
    # Only ever praise: a point that went badly names nobody.
    praise: Phrase | None = None
    # What became of it.
    sequel: Phrase | None = None


def in_play(account: Account, last_seq: int) -> list[Point]:
    end = last_seq, account.duration
    points = _feats(account)
    if account.stall and account.stall.length >= 1000 and account.exact:
        length, since = account.stall.length, account.stall.since
        label = Phrase(
            "Nobody traded for {time}, the longest gap of the round.", time=clock(length)
        )
        if account.from_a_record:
            label = Phrase(
                "Nobody came to the bank for {time}, the longest gap of the round.",
                time=clock(length),
            )
        points.append(Point(since.seq, since.elapsed, "stall", label))
    for dead_end in account.dead_ends:
        if dead_end.cause != "deal":
            at, label = dead_end.began, _NOT_THEIR_DOING.get(dead_end.cause, _DEAD_END)
            sequel = findings.way_out(dead_end)
            points.append(Point(at.seq, at.elapsed, "dead_end", label, sequel=sequel))
    if account.won:
        points.append(Point(*end, "won", Phrase("Everyone was safe.")))
    elif spare := account.hoarded:
        label = Plural(
            "{count} spare domino saved nobody.",
            "{count} spare dominoes saved nobody.",
            count=spare,
        )
        points.append(Point(*end, "hoarded", label))
    return sorted(points, key=lambda point: point.seq)


def intervention(started: round_events.RoundStarted, event: Event) -> Phrase | None:
    match event:
        case events.Hinted(level):
            return Phrase("The facilitator gave a hint: {hint}", hint=hint_in_short(level, started))
        case events.Rewound():
            return Phrase("The facilitator rewound the game to before the dead end.")
        case events.Corrected(why="recount"):
            return Phrase("The counts were corrected.")
        case events.Corrected(why="people"):
            return Phrase("The number of players changed.")
        case events.Dealt(why="rescue" | "grant") | events.Corrected():
            return Phrase("The facilitator added chips.")
        case events.Exchanged(passed_on=True):
            return Phrase("A player’s pieces were passed on.")
        case events.CountsShown(shown=True):
            return Phrase("Everyone was shown how many chips of each colour the group held.")
    return None


def that_stood(history: History, interventions: Sequence[Intervention]) -> list[Intervention]:
    """Without the corrections to a record that were undone again."""
    taken_out = history.round.game.undone(history)
    return [each for each in interventions if each.seq not in taken_out]


def most_important(
    history: History, points: Sequence[Point], interventions: Sequence[Intervention]
) -> list[Point]:
    """Each kind gets one place before any gets a second, and the latest of a kind goes first."""
    happened = {entry.seq: type(entry.event) for entry in history.entries}
    by_kind: dict[object, list[Point]] = {}
    for point in points:
        by_kind.setdefault(point.kind, []).append(point)
    for each in interventions:
        point = Point(each.seq, each.elapsed, "intervention", each.label)
        by_kind.setdefault(happened[each.seq], []).append(point)
    ranked = [
        ((kind not in _IMPORTANCE, turn, [*_IMPORTANCE, kind].index(kind)), point)
        for kind, alike in by_kind.items()
        for turn, point in enumerate(reversed(alike))
    ]
    chosen = [point for _, point in sorted(ranked, key=lambda pair: pair[0])[:ON_A_SLIDE]]
    return sorted(chosen, key=lambda point: point.seq)


def _feats(account: Account) -> list[Point]:
    points, mistakes = [], {graded.seq for graded in account.graded if graded.is_mistake}
    for feat, (label, again) in _FEATS.items():
        if (first := account.first(feat)) and first.undone:
            kind = f"{feat} undone"
            points.append(Point(first.seq, first.elapsed, kind, label, sequel=findings.UNDONE))
        for change in account.stood(feat)[:1]:
            # Another slide grades a mistake, so here a name would be blame.
            praise = None if change.seq in mistakes else _praise(feat, change)
            told = label if change is first else again
            if not account.exact:  # The banker may have missed an earlier time.
                told = Phrase("Some dominoes were handed back to the bank.")
            points.append(Point(change.seq, change.elapsed, feat, told, praise))
    return points


def _praise(feat: Feat, change: Change) -> Phrase | None:
    if not (names := [Who(seat) for seat in change.feats[feat]]):
        return None
    if feat == "gift":
        return Phrase("It came from {names}.", names=names)
    if feat == "rule2" and change.gave_several:
        return Phrase("It took every domino that {names} held.", names=names)
    if feat == "rule2":
        return Plural(
            "{names} gave up their only domino.",
            "{names} each gave up their only domino.",
            count=len(names),
            names=names,
        )
    return Phrase("That was thanks to {names}.", names=names)
