"""What the coach says of a group that gets nowhere. The dashboard only watches the clock."""

from bank.events import HintLevel
from bank.rules import ANYONE, Trade
from bank.shared.state import Bank
from bank.shared.tempo import Tempo
from bank.shared.views import StallView
from bank.solver import advice
from bank.solver.advice import Outlook
from survival.engine.log import Millis
from survival.engine.searches import if_ready
from survival.engine.wording import Phrase

# A domino can take two turns through the bank's rules, but never three.
LAPS_IN_A_CIRCLE = 3
_HINTS = ("pool", "rule2", "mining", "move")


def stuck_since(bank: Bank, tempo: Tempo) -> Millis:
    return tempo.gained_at if _in_circles(bank, tempo) else tempo.moved_at


def stall(
    bank: Bank,
    tempo: Tempo,
    outlook: Outlook,
    best: Trade | None,
    swapping: bool = False,
    apart: bool = False,
) -> StallView | None:
    """What to say if nothing changes. A dead end has its own verdict."""
    enough = bank.pool.domino >= bank.headcount
    if outlook.winnable is False or bank.safe >= bank.headcount:
        return None
    if enough and bank.settings.real_chips:
        return None
    why, question, hint = _diagnosis(bank, tempo, best, apart)
    reasons = [why]
    if swapping and not enough:
        reasons.append(Phrase("Pieces are changing hands, but that has made nobody safe."))
    if bank.settings.real_chips:
        reasons.append(Phrase("If people are at the bank, check that the banker is recording."))
    given = bank.hints.get(ANYONE)
    had_it = bool(hint and given and given.level in _HINTS[_HINTS.index(hint) :])
    return StallView(stuck_since(bank, tempo), reasons, question, None if had_it else hint, had_it)


def trick_is_ahead(bank: Bank) -> bool:
    """Nobody has given up a domino and somebody must, so the pace so far will not last."""
    if bank.rule2_uses:
        return False
    position = bank.position if bank.has_formula else bank.dealt_position
    ceiling = if_ready(lambda: advice.ceiling(position), None)
    return ceiling is None or ceiling.survivors < position.players


def _in_circles(bank: Bank, tempo: Tempo) -> bool:
    """Under the classic rules every turn earns a chip."""
    return tempo.laps >= LAPS_IN_A_CIRCLE and not bank.has_formula


def _diagnosis(
    bank: Bank, tempo: Tempo, best: Trade | None, apart: bool
) -> tuple[Phrase, Phrase, HintLevel | None]:
    """Why the group is stuck, a question that gives nothing away, and the hint that fits."""
    if bank.pool.domino >= bank.headcount:
        return (
            Phrase("The spare dominoes have not reached those who need them."),
            Phrase("Who is still without a domino?"),
            None,
        )
    if not tempo.trades:
        return (
            Phrase("Nobody has traded with the bank yet."),
            Phrase("What does the bank want for a domino, and who has it?"),
            "pool",
        )
    if apart:
        return (
            Phrase("Nothing has passed between the tables, and none can win alone."),
            Phrase("Who has to survive for us to win?"),
            None,
        )
    if _in_circles(bank, tempo):
        return (
            Phrase("They keep trading with the bank, and end up with no more dominoes."),
            Phrase("What did those last trades earn us?"),
            "rule2",
        )
    if best and best.rule and bank.rulebook.takes_dominoes(best.rule):
        return (
            Phrase("Someone who is safe has to give up a domino next."),
            Phrase("What have we not tried yet?"),
            "rule2",
        )
    return (
        Phrase("They have not brought together the pieces for the next bank trade."),
        Phrase("Who knows what the whole group holds?"),
        "pool",
    )
