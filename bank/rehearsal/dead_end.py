"""One careless colour makes the round impossible, and nobody in the room knows."""

from msgspec.structs import replace

from bank import commands
from bank.events import Dealt, Hinted, Rewound
from bank.phones import coach
from bank.phones.state import PhoneBank
from bank.pieces import COLOURS, Pieces
from bank.rehearsal import in_a_round
from bank.rehearsal.agenda import UNFORGIVING_ROUND
from bank.solver import advice
from survival.engine.log import Millis
from survival.engine.wording import Phrase, Refusal
from survival.rehearsal.guided.review import on_the_clock
from survival.rehearsal.guided.script import Attempt, Choice
from survival.rehearsal.guided.stage import Stage

FINDING_A_SET: Millis = 20_000
# One trade is enough, unless a live bot's move or a person's chips get in its way.
MOST_TRIES = 8


class DeadEnd(in_a_round.RoundDrill):
    name = "dead_end"
    title = Phrase("A dead end")
    help = "craft#when-to-hint"

    def set_up(self, stage: Stage) -> int:
        in_a_round.take_round(stage, UNFORGIVING_ROUND, lambda bank: bank.dead_end is not None)
        for _ in range(MOST_TRIES):
            if dead_end := in_a_round.bank_of(stage.state).dead_end:
                in_a_round.leave_time(stage)
                return min(dead_end.cause.trade.gives)
            stage.wait(FINDING_A_SET)
            _trade_carelessly(stage)
        raise Refusal("The bots could not be led into a dead end. Set it up again.")

    def task(self, attempt: Attempt) -> Phrase:
        if _rewound(attempt) or _rescued(attempt):
            return Phrase("They have a way out now. See how the projector and the phone tell them.")
        if _told(attempt):
            return Phrase("Now they know. You can still give them a way out, or end the round.")
        return Phrase(
            "This round has no jokers, and one wrong colour has just made it impossible. Only you "
            "know: read the red notice on the dashboard, and choose what to do."
        )

    def is_handled(self, attempt: Attempt) -> bool:
        return _rewound(attempt) or _rescued(attempt) or _told(attempt)

    def account(self, attempt: Attempt) -> list[Phrase]:
        before, after = in_a_round.before_and_after(attempt)
        assert before.dead_end is not None
        cause = Phrase(
            "At {time} a legal trade took the wrong colour from the bank. After it, no play could "
            "save everyone.",
            time=on_the_clock(before.dead_end.cause.elapsed),
        )
        fell_again = (_rewound(attempt) or _rescued(attempt)) and not after.winnable
        again = (
            [Phrase("You stepped in, but the round became impossible again.")] if fell_again else []
        )
        return [cause, *again, in_a_round.standing(after)]

    def choices(self, attempt: Attempt) -> list[Choice]:
        return [
            Choice(
                Phrase("Let them find out"),
                Phrase(
                    "Noticing is a lesson too, for a minute. Longer than that feels like a trick."
                ),
                not self.is_handled(attempt),
            ),
            Choice(
                Phrase("Tell them"),
                Phrase(
                    "It is honest and quick. They will look for a culprit, so speak only of the "
                    "trade."
                ),
                _told(attempt),
            ),
            Choice(
                Phrase("Rewind"),
                Phrase("They get to make the choice again. Every trade since is undone too."),
                _rewound(attempt),
            ),
            Choice(
                Phrase("Give them chips"),
                Phrase(
                    "Play goes on without a break. But the mistake costs nothing, and may go "
                    "unnoticed."
                ),
                _rescued(attempt),
            ),
        ]


def _trade_carelessly(stage: Stage) -> None:
    """The group's next exchange, but for the colour that it has most of."""
    bank: PhoneBank = in_a_round.bank_of(stage.state)
    hands = {seat: bank.players[seat].hand for seat in in_a_round.playing_bots(stage)}
    move = advice.best_move(bank.position._replace(pool=sum(hands.values(), Pieces())))
    if move is None:
        return
    plentiful = [max(COLOURS, key=bank.pool.count)] * move.gets.chips
    careless = replace(move, gets=Pieces.of(*plentiful) + Pieces(domino=move.gets.domino))
    trade = coach.cast(careless, hands, [seat for seat, hand in hands.items() if not hand.domino])
    proposer, *others = trade.gives
    if stage.attempt(commands.Propose(trade.gives, trade.gets, trade.rule), proposer):
        offers = in_a_round.bank_of(stage.state).offers.values()
        for offer in (each for each in offers if each.trade == trade):
            for seat in others:
                stage.attempt(commands.Accept(offer.id), seat)


def _rewound(attempt: Attempt) -> bool:
    return bool(attempt.happened(Rewound))


def _rescued(attempt: Attempt) -> bool:
    return any(dealt.why in ("rescue", "grant") for dealt in attempt.happened(Dealt))


def _told(attempt: Attempt) -> bool:
    return any(hint.level == "dead_end" for hint in attempt.happened(Hinted))
