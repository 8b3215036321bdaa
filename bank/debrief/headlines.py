"""Each slide's finding, in one sentence that is true of the round however it went."""

from collections.abc import Sequence

from bank.debrief import findings
from bank.debrief.account import Account, clock
from bank.debrief.network import Network
from bank.debrief.scores import NOT_COUNTED
from bank.debrief.turning_points import Point
from bank.shared.endings import DESERTED
from bank.shared.recap import Recap
from survival.engine.wording import Phrase, Plural


def who_survived(account: Account) -> Phrase:
    survivors = account.bank.survivors
    if survivors is None:
        return NOT_COUNTED
    if account.deserted:
        return DESERTED
    if account.won:
        return Phrase("Everyone survived.")
    if not survivors:
        return Phrase("Nobody survived.")
    return Plural(
        "{count} person out of {players} survived.",
        "{count} people out of {players} survived.",
        count=survivors,
        players=account.bank.headcount,
    )


def over_time(account: Account) -> Phrase:
    dominoes, players = account.bank.pool.domino, account.bank.headcount
    if account.incomplete:
        return Phrase("The record shows only some of the group’s dominoes.")
    if (first := account.first("rule2")) and account.exact:
        if not account.stood("rule2"):
            return findings.HANDED_BACK_IN_VAIN
        time = clock(first.elapsed)
        return Phrase("Nobody handed a domino back to the bank until {time}.", time=time)
    if account.deserted:
        return DESERTED
    if not dominoes:
        return Phrase("The group ended with no dominoes.")
    if dominoes >= players:
        return Phrase("The group ended with enough dominoes for everyone.")
    return Plural(
        "The group ended with {count} domino, and needed {players}.",
        "The group ended with {count} dominoes, and needed {players}.",
        count=dominoes,
        players=players,
    )


def turning_point(account: Account, shown: Sequence[Point]) -> Phrase:
    if account.deserted:
        return DESERTED
    if account.won:
        return Phrase("After {time}, everyone was safe.", time=clock(account.duration))
    if (lasting := account.lasting_dead_end) and (lost := findings.how_it_was_lost(lasting)):
        return lost
    for dead_end in reversed(account.dead_ends):
        time = clock(dead_end.began.elapsed)
        if dead_end.cause == "trade" and dead_end.end == "rewind":
            return Phrase(
                "After {time}, the group reached a dead end, and a rewind undid it.", time=time
            )
        if dead_end.cause == "trade" and dead_end.end in ("rescue", "grant"):
            return Phrase(
                "After {time}, the group reached a dead end, and extra chips rescued it.", time=time
            )
    # These are the points whose label is the whole truth without its sequel.
    plain = [point for point in shown if not point.sequel]
    notable = [point for kind in ("stall", "hoarded") for point in plain if point.kind == kind]
    return (notable or plain)[-1].label if plain else Phrase("This round had no turning points.")


def grading(account: Account) -> Phrase:
    grades = account.grades
    if account.incomplete:
        return findings.MISSING
    if not account.graded:
        recorded = account.from_a_record
        return findings.NONE_RECORDED if recorded else Phrase("Nobody traded at the bank.")
    if not grades:
        return findings.ALL_UNDONE
    lasting = account.lasting_dead_end
    if grades["fatal"] == 1 and lasting and lasting.cause == "trade" and not lasting.began.undone:
        return Plural(
            "{count} bank trade made it impossible to save everyone.",
            "{count} bank trades made it impossible to save everyone.",
            count=1,
        )
    if grades["fatal"]:
        return Plural(
            "{count} bank trade led into a dead end.",
            "{count} bank trades led into a dead end.",
            count=grades["fatal"],
        )
    if grades["wasteful"]:
        return Plural(
            "{count} bank trade made the game longer than it had to be.",
            "{count} bank trades made the game longer than it had to be.",
            count=grades["wasteful"],
        )
    if not grades["best"]:
        return Phrase("No bank trade could be graded.")
    if grades["best"] < grades.total() and account.undone_exchanges:
        return Phrase("Every bank trade that stood and could be graded was a best move.")
    if grades["best"] < grades.total() or not account.exact:
        return Phrase("Every bank trade that could be graded was a best move.")
    if account.undone_exchanges:
        return Phrase("Every bank trade that was not undone was a best move.")
    return Phrase("Every bank trade was a best move.")


def who_traded(account: Account, network: Network) -> Phrase:
    if not network.circles:
        return Phrase("Nobody traded with another person.")
    if account.deserted:
        return DESERTED
    if not network.left_out:
        return Phrase("Everyone traded with at least one other person.")
    return Plural(
        "{count} person traded with nobody else.",
        "{count} people traded with nobody else.",
        count=network.left_out,
    )


def way_to_win(account: Account) -> Phrase:
    deal, outlook = account.deal, account.deal.outlook
    if account.bank.has_formula:
        return Phrase("With two chips each, Rule 1 alone can never save everyone.")
    if (deal.changed or outlook.left is None) and (as_dealt := findings.perfect_play(account)):
        return as_dealt
    if outlook.left is None:
        return Phrase("The computer found no way to save everyone with this deal.")
    if outlook.proven:
        return Plural(
            "The shortest way to save everyone takes {count} bank trade.",
            "The shortest way to save everyone takes {count} bank trades.",
            count=outlook.left,
        )
    return Plural(
        "The computer found a way to save everyone in {count} bank trade.",
        "The computer found a way to save everyone in {count} bank trades.",
        count=outlook.left,
    )


def since_round(round: int, before: Recap, now: Recap) -> Phrase:
    if before.survivors is None or now.survivors is None:
        return Phrase("The survivors have not been counted in every round.")
    if not now.players:
        return DESERTED
    if not before.players:
        return Phrase("Everyone had left before round {round} ended.", round=round)
    if before.players != now.players:
        change = now.survivors * before.players - before.survivors * now.players
        if not change:
            return Phrase("The same share of the group survived as in round {round}.", round=round)
        if change > 0:
            return Phrase(
                "A larger share of the group survived than in round {round}.", round=round
            )
        return Phrase("A smaller share of the group survived than in round {round}.", round=round)
    if not (more := now.survivors - before.survivors):
        return Phrase("The same number of people survived as in round {round}.", round=round)
    if more > 0:
        return Plural(
            "{count} more person survived than in round {round}.",
            "{count} more people survived than in round {round}.",
            count=more,
            round=round,
        )
    return Plural(
        "{count} person fewer survived than in round {round}.",
        "{count} fewer people survived than in round {round}.",
        count=-more,
        round=round,
    )
