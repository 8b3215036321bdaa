"""Random rooms that mostly play Knock 'm Down to a finish, and steer towards its rare cases."""

from contextlib import suppress

from knockmdown import commands as dice
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.rooms.seats.commands import Remove
from survival.rooms.tables.commands import Split
from tests.knockmdown import reference
from tests.random_rooms.playing import RandomRoom

GAMES = [
    ({"weights": "1 2"}, 3),
    ({"weights": "1 1"}, 3),
    ({"weights": "1 1 1"}, 2),
    ({"weights": "2 3"}, 4),
    ({"weights": "10 11"}, 5),
    ({"weights": "100 101"}, 3),
    ({"weights": "1 4 9"}, 4),
    ({"weights": "1 30 31"}, 3),
    ({"weights": "2 2 5"}, 3),
    ({"dice": "2d2"}, 3),
    ({"dice": "2d3"}, 5),
    ({"dice": "d3-d3"}, 4),
    ({"dice": "d3"}, 3),
]


def seeds(count):
    """Every fifth seed would follow a plan of `RandomRoom`'s own."""
    return range(1, 5 * count, 5)


class Lesson(RandomRoom):
    game = None

    def play_a_round(self):
        if self.dice.random() < 0.1:
            return super().play_a_round()
        if not self.game or self.dice.random() < 0.3:
            self.game = self.pick(*GAMES)
        rolled, tokens = self.game
        held = {"reveal": "held"} if self.dice.random() < 0.3 else {}
        setup = {**rolled, "tokens": tokens, "odds_shown": self.dice.random() < 0.8, **held}
        if self.dice.random() < 0.15:
            self.attempt("facilitator", Split(2))
        if not self.attempt("facilitator", commands.StartRound("knockmdown", None, setup, True)):
            return None
        self.table = min(self.room.round.tables)
        self.place_boards()
        for _ in range(self.pick(0, 2, 4, 6, 12, 25, 25)):
            self.table = self.pick(*self.room.round.tables)
            with suppress(Refusal):
                self.pick(*[self.throw] * 12, self.race, self.intervene, self.remove_someone)()
        for seat in list(self.state.cleared) if self.dice.random() < 0.2 else ():
            self.attempt("facilitator", Remove(seat))
        return self.attempt("facilitator", commands.CallTime())

    def attempt(self, actor, command):
        with suppress(Refusal):
            return self.do(actor, command)

    def place_boards(self):
        tokens, weights = self.state.settings.tokens, self.state.dice.weights
        every = list(reference.every_board(tokens, len(weights)))
        ranked = sorted(every, key=lambda board: reference.exact_rolls(board, weights))
        keen, skill = self.pick(0, 0.6, 0.9, 1, 1), self.pick(1, 2, 3, len(every), len(every))
        for seat in sorted(self.room.round.players):
            if self.dice.random() < keen:
                self.attempt(seat, dice.Allocate(self.pick(*ranked[:skill])))
        if self.dice.random() < 0.9:
            self.attempt("facilitator", dice.ClosePlacing())
        if self.dice.random() < 0.1:
            self.attempt("facilitator", dice.ReopenPlacing())
            self.attempt("facilitator", dice.ClosePlacing())

    def throw(self):
        self.lead(dice.EnterThrow(self.pick(*self.state.dice.labels)))

    def remove_someone(self):
        self.lead(Remove(self.anyone()))
