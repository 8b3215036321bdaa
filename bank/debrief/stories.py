"""Each player's own part of the debrief."""

from collections.abc import Sequence

from msgspec import Struct

from bank.debrief.account import Account, Feat, Promised, clock
from bank.debrief.trust import own_part
from survival.engine.wording import Phrase, Plural


class Story(Struct):
    survived: bool
    lines: list[Phrase]
    # They ended without a domino because they had given theirs up.
    gave_up_their_place: bool


def story(account: Account, seat: int, partners: int, promises: Sequence[Promised]) -> Story:
    bank = account.bank
    deeds, hand = account.deeds[seat], account.hands[seat]

    def was_first(feat: Feat) -> bool:
        first = account.first(feat)
        return first is not None and not first.undone and seat in first.feats[feat]

    lines = []
    if deeds.trades:
        lines.append(
            Plural(
                "You took part in {count} trade.",
                "You took part in {count} trades.",
                count=deeds.trades,
            )
        )
    if deeds.trades and deeds.undone:
        lines.append(
            Plural(
                "A rewind undid {count} other trade of yours.",
                "A rewind undid {count} other trades of yours.",
                count=deeds.undone,
            )
        )
    elif deeds.undone:
        lines.append(Phrase("Your trades were undone when the game was rewound."))
    if partners and deeds.trades:
        lines.append(
            Plural(
                "You traded with {count} person.", "You traded with {count} people.", count=partners
            )
        )
    if deeds.arranged:
        lines.append(
            Plural(
                "You arranged {count} trade for others.",
                "You arranged {count} trades for others.",
                count=deeds.arranged,
            )
        )
    if seat in account.queued:
        lines.append(Phrase("Your bank trade was still in the queue when the round ended."))
    if not lines:
        lines.append(Phrase("No trade included you this time."))
    if (first := deeds.first_safe) and not first.undone and first.cause != "rewind":
        lines.append(Phrase("You first held a domino after {time}.", time=clock(first.elapsed)))
    if was_first("gift"):
        lines.append(Phrase("You made the round’s first gift."))
    elif deeds.gifts:
        lines.append(Phrase("You gave pieces away and asked for nothing back."))
    if was_first("joint"):
        lines.append(Phrase("You were among the first to go to the bank together."))
    if deeds.sacrifices and not bank.has_formula:
        lines.append(Phrase("You gave your only domino back to the bank."))
    elif deeds.sacrifices:
        lines.append(Phrase("You gave up your only domino for Rule 2, so that others could live."))
    elif deeds.gave_several:
        lines.append(Phrase("You gave up all the dominoes that you held."))
    elif deeds.handovers:
        lines.append(Phrase("You handed your only domino to someone else."))
    wait = account.waits.get(seat)
    lines += [*own_part.of_waiting(wait), *own_part.of_promises(seat, promises)]
    if hand.domino > 1 and bank.safe < bank.headcount:
        lines.append(Phrase("You ended with a spare domino. It could have saved someone."))
    return Story(hand.domino > 0, lines, bool(wait and wait.ending == "waiting"))
