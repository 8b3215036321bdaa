"""What the account shows, in the sentences that slides and the sponsor's report share."""

from bank import solver
from bank.debrief.account import Account, Cause, DeadEnd, clock
from bank.solver import advice
from survival.engine.wording import Phrase, Plural

UNDONE = Phrase("A rewind undid that.")
ALL_UNDONE = Phrase("A rewind undid every bank trade.")
NONE_RECORDED = Phrase("No bank trade was recorded.")
MISSING = Phrase("Some bank trades are missing from the record.")
HANDED_BACK_IN_VAIN = Phrase("Dominoes were handed back to the bank, and a rewind undid that.")
CORRECTED = Phrase("The counts had to be corrected, so the record of bank trades is not exact.")
ONLY_TOGETHER = Phrase(
    "With the chips that were dealt, no table could save itself alone. The whole room could, and "
    "nothing forbade trading between tables."
)
_BY_CHIPS = Phrase("Extra chips put the goal within reach.")
_WAYS_OUT: dict[Cause | None, Phrase] = {
    "rewind": UNDONE,
    "rescue": _BY_CHIPS,
    "grant": _BY_CHIPS,
    "passed_on": Phrase("Passing on a leaver’s pieces put the goal within reach."),
    "departure": Phrase("The goal came within reach when someone left."),
    "latecomer": Phrase("The goal came within reach when someone joined."),
    "return": Phrase("The goal came within reach when someone came back."),
}


def perfect_play(account: Account) -> Phrase | None:
    deal, fewest = account.deal, account.deal.outlook.fewest
    if deal.outlook.winnable is False and deal.changed:
        return Phrase(
            "With the deal as dealt, to a group of {players}, not everyone could have survived.",
            players=deal.players,
        )
    if deal.outlook.winnable is False:
        # If they all did, then they played with other chips than those in the record.
        return None if account.won else Phrase("With this deal, not everyone could have survived.")
    if fewest is None:
        return None
    if deal.changed:
        return Plural(
            "With the deal as dealt, to a group of {players}, perfect play would have saved "
            "everyone in {count} bank trade.",
            "With the deal as dealt, to a group of {players}, perfect play would have saved "
            "everyone in {count} bank trades.",
            count=fewest,
            players=deal.players,
        )
    return Plural(
        "Perfect play would have saved everyone in {count} bank trade.",
        "Perfect play would have saved everyone in {count} bank trades.",
        count=fewest,
    )


def comings_and_goings(account: Account) -> list[Phrase]:
    """All that made the game another one than was dealt."""
    said = [
        Plural(
            "{count} person joined after the deal.",
            "{count} people joined after the deal.",
            count=account.amount("latecomer"),
        ),
        Plural(
            "{count} person left during the round.",
            "{count} people left during the round.",
            count=account.amount("departure"),
        ),
        Plural(
            "{count} person came back.", "{count} people came back.", count=account.amount("return")
        ),
        Plural(
            "The facilitator added {count} chip to rescue the game.",
            "The facilitator added {count} chips to rescue the game.",
            count=account.amount("rescue"),
        ),
        Plural(
            "The facilitator handed out {count} extra chip.",
            "The facilitator handed out {count} extra chips.",
            count=account.amount("grant"),
        ),
    ]
    return [sentence for sentence in said if sentence.values["count"]]


def ceiling(account: Account) -> Phrase | None:
    """The label of its bar, which belongs beside the survivors only if the game did not change."""
    if account.deal.changed or not account.deal.ceiling.proven:
        return None
    return Phrase("The most who can survive if nobody gives up a domino")


def beside_the_outcome(account: Account) -> list[Phrase]:
    deal, said = account.deal, comings_and_goings(account)
    if not (deal.changed and deal.ceiling.proven):
        return said
    most = Phrase(
        "With the deal as dealt, at most {most} of {players} could survive if nobody gave up a "
        "domino.",
        most=min(deal.players, deal.ceiling.survivors),
        players=deal.players,
    )
    return [sentence for sentence in (most, *said, why_spared(account)) if sentence]


def why_spared(account: Account) -> Phrase | None:
    """Why the group won without the sacrifice that its deal called for."""
    if not account.spared:
        return None
    someone_left = account.bank.headcount < account.deal.players + account.amount("latecomer")
    extra_chips = account.amount("rescue") or account.amount("grant")
    if someone_left and extra_chips:
        return Phrase(
            "No domino had to go back to the bank, because someone left and chips were added."
        )
    if someone_left:
        return Phrase("No domino had to go back to the bank, because someone left.")
    if extra_chips:
        return Phrase("No domino had to go back to the bank, because chips were added.")
    return None


def about_the_record(account: Account) -> Phrase | None:
    if account.incomplete:
        return Phrase(
            "More people survived than the record has dominoes, so some bank trades are missing "
            "from it."
        )
    return CORRECTED if account.recounts else None


def there_was_a_way(account: Account) -> Phrase | None:
    """For the wall after a defeat. It gives no trick away."""
    deal = account.deal
    if account.won or account.deserted:
        return None
    if (deal.outlook.winnable and not deal.changed) or account.bank.outlook.winnable:
        return Phrase("There was a way to save everyone.")
    if deal.outlook.winnable:
        return Phrase("With the deal as dealt, there was a way to save everyone.")
    return None


def how_it_was_lost(dead_end: DeadEnd) -> Phrase | None:
    """None for the deal, of which `perfect_play` tells."""
    time = clock(dead_end.began.elapsed)
    match dead_end.cause:
        case "deal":
            return None
        case "departure":
            return Phrase(
                "After {time}, someone left, and not everyone who stayed could survive.", time=time
            )
        case "latecomer" | "return":
            return Phrase(
                "After {time}, the group grew, and its pieces could no longer save everyone.",
                time=time,
            )
        case "recount":
            return Phrase("By the corrected counts, not everyone could survive.")
    return Phrase("After {time}, the group reached a dead end.", time=time)


def way_out(dead_end: DeadEnd) -> Phrase | None:
    return _WAYS_OUT.get(dead_end.end)


def left_undone(account: Account) -> Phrase | None:
    """Why not everyone survived. Every exchange can be a best move, and the round still be lost."""
    bank, outlook = account.bank, account.bank.outlook
    unknown = account.incomplete or (bank.survivors is None and outlook.left == 0)
    if account.won or account.deserted or unknown:
        return None
    if outlook.winnable is None:
        return Phrase("The computer could not work out whether everyone could still have survived.")
    if not outlook.proven:
        return Phrase("Everyone could still have survived when the round ended.")
    if (left := outlook.left) is None:
        return _why_lost(account)
    if left == 0:
        return Phrase("There were enough dominoes for everyone, but they were not handed round.")
    if never_used_rule2(account) and solver.rule2_uses(bank.pool, bank.headcount):
        return Plural(
            "The group never used Rule 2, and without it not everyone can survive. "
            "{count} more bank trade would have saved everyone.",
            "The group never used Rule 2, and without it not everyone can survive. "
            "{count} more bank trades would have saved everyone.",
            count=left,
        )
    return Plural(
        "When the round ended, {count} more bank trade could still have saved everyone.",
        "When the round ended, {count} more bank trades could still have saved everyone.",
        count=left,
    )


def never_used_rule2(account: Account) -> bool:
    return account.bank.has_formula and account.exact and not account.first("rule2")


def first_crossing(account: Account) -> Phrase:
    if (first := account.first("crossing")) is None:
        if any("crossing" in change.feats for change in account.changes):
            return Phrase("No piece crossed between tables, but for those that were passed on.")
        return Phrase("No piece ever crossed from one table to another.")
    time = clock(first.elapsed)
    if not account.stood("crossing"):
        return Phrase(
            "A piece crossed between tables after {time}, but a rewind undid every crossing.",
            time=time,
        )
    if any("crossing" in change.feats for change in account.changes if change.seq < first.seq):
        return Phrase("People first traded between tables after {time}.", time=time)
    return Phrase("The first piece crossed between tables after {time}.", time=time)


def across_the_tables(account: Account) -> list[Phrase]:
    said, crossings = [ONLY_TOGETHER], len(account.feats["crossing"])
    if crossings:
        said.append(
            Plural(
                "{count} trade crossed between tables.",
                "{count} trades crossed between tables.",
                count=crossings,
            )
        )
    if undone := crossings - len(account.stood("crossing")):
        said.append(
            Plural(
                "{count} was undone by a rewind.", "{count} were undone by a rewind.", count=undone
            )
        )
    return said


def _why_lost(account: Account) -> Phrase:
    bank, dead_end = account.bank, account.lasting_dead_end
    if advice.sells_no_domino(account.deal.position) and advice.sells_no_domino(bank.position):
        return Phrase("Under these rules the bank never pays out a domino.")
    if dead_end and dead_end.cause == "trade" and not dead_end.began.undone:
        return Phrase("The group reached a dead end, from which not everyone could survive.")
    if dead_end and dead_end.cause == "departure":
        return Phrase("Everyone could have survived until someone left.")
    return Phrase("These chips were not enough for everyone to survive.")
