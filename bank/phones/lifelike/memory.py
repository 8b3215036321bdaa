"""What one player remembers of a round. Like a view, it is an allow-list."""

from collections.abc import Collection, Mapping
from typing import get_args

from msgspec import Struct

from bank.events import HintLevel, Sight
from bank.phones.state import PhoneBank
from bank.rulebook import Rulebook
from bank.rules import ANYONE
from survival.engine.lifelike import Played
from survival.engine.log import Millis

_SIGHTS: tuple[Sight, ...] = (
    *get_args(HintLevel),
    "second_chance",
    "rewind",
    "sacrifice",
    "crossing",
)


class Memory(Struct, frozen=True, kw_only=True):
    round: int
    rulebook: Rulebook
    lasted: Millis
    # When they first saw each, or the latest rewind.
    sights: Mapping[Sight, Millis]
    slides: Collection[str] = ()
    safe: bool = False
    survivors: int = 0
    players: int = 0
    # How many have given up their safety, which the wall shows.
    stepped_out: int = 0
    # They were promised a domino, and whether every such promise was made good.
    was_promised: bool = False
    was_repaid: bool = False


def of(played: Played, seat: int) -> Memory:
    bank: PhoneBank = played.state
    sights: dict[Sight, Millis] = {}
    for sight in _SIGHTS if bank.sights else ():
        keys = ((sight, seat), (sight, ANYONE))
        if times := [bank.sights[key] for key in keys if key in bank.sights]:
            sights[sight] = min(times)
    player = bank.players[seat]
    promised = [promise for promise in player.promises if promise.promisee == seat]
    return Memory(
        round=played.number,
        rulebook=bank.rulebook,
        lasted=played.lasted,
        sights=sights,
        slides=played.slides,
        safe=player.safe,
        survivors=bank.safe,
        players=bank.headcount,
        stepped_out=bank.stepped_out,
        was_promised=bool(promised),
        was_repaid=all(promise.made_good for promise in promised),
    )


def awaited(bank: PhoneBank) -> set[int]:
    """Those whose phones ask something of them, and those who have something to make good."""
    asked = {seat for offer in bank.offers.values() for seat in offer.waiting_for}
    owing = {seat for seat, player in bank.players.items() if player.hand.chips > 2}
    return (asked | owing) - {ANYONE}
