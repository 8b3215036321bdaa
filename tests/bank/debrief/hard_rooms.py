"""Random rooms of Survival that lean towards the rounds which are hard to tell truly."""

from contextlib import suppress

from bank import commands as bank
from bank.phones import coach
from bank.pieces import COLOURS, Pieces, total
from bank.real_chips import coach as banker_coach
from bank.rulebooks.puzzles import PUZZLES
from bank.rules import ANYONE
from bank.solver import Move
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.rooms.seats.commands import DealIn, Readmit, Remove, RemoveMany
from survival.rooms.tables.commands import Split
from tests.random_rooms.playing import RandomRoom


def own(*rules):
    return {"colours": list(COLOURS), "rules": [{"pays": p, "gets": g} for p, g in rules]}


A_SET = {"red": 1, "blue": 1, "yellow": 1}
# Small enough for the plain search.
RULEBOOKS = (
    own((A_SET, {"domino": 1, "choice": 1}), ({"domino": 2}, {"red": 2, "blue": 2, "yellow": 1})),
    own(({"any": 2}, {"domino": 1}), ({"domino": 1}, {"red": 1})),
    own(({"same": 2}, {"domino": 1})),
    own(({"same": 2}, {"key": 1})),
    "trust-twice",
)


class HardToTell(RandomRoom):
    def __init__(self, seed):
        # Other seeds give rooms that follow a plan of their own.
        super().__init__(5 * seed + 1)

    def play_a_round(self):
        while len(self.room.seats) < 4 and self.dice.random() < 0.9:
            self.join()
        for seat in [number for number, seat in self.room.seats.items() if seat.removed]:
            self.lead(Readmit(seat))
        level = self.pick("easy", "easy", "brutal", "brutal", "impossible")
        setup = {"deal": {"level": level}, "queue_seconds": self.pick(*[0] * 9, 5)}
        if self.dice.random() < 0.2:
            setup |= {"rules": self.pick(*RULEBOOKS), "deal": {"level": "easy"}}
        if real := self.dice.random() < 0.2:
            setup |= {"real_chips": True, "players": self.dice.randint(4, 6)}
        silos = not real and self.dice.random() < 0.25
        self.table = 1
        with suppress(Refusal):
            self.lead(Split(2 if silos else 1))
        with suppress(Refusal):
            self.lead(commands.StartRound("bank", None, setup, True, 0, silos))
        if self.room.open_round:
            self.play_on(real)

    def play_on(self, real):
        """Each group has habits of its own, so that one thing can happen without all the rest."""
        habits = [self.play_well] * self.pick(1, 4, 8)
        rare = (self.blunder, self.mend, self.mend, self.come_or_go, self.stall)
        rare += (self.miscount,) if real else (self.hand_over, self.trade, self.intervene)
        habits += [habit for habit in rare if self.flip()]
        with suppress(Refusal):
            if self.round.silos and self.flip():
                self.lose_then_cross()
        for _ in range(self.pick(0, 2, 5, 10, 20, 30)):
            with suppress(Refusal):
                if self.room.open_round:
                    self.pick(*habits)()
            self.wait(self.pick(0, 1, 2))
        with suppress(Refusal):
            if self.dice.random() < 0.04:
                self.lead(RemoveMany(tuple(self.hands()) or (1,)))
            self.lead(commands.CallTime())
        if real and self.dice.random() < 0.8:
            people, dominoes = self.state.headcount, self.state.pool.domino
            counted = self.pick(dominoes, dominoes, dominoes, max(0, dominoes - 1), people)
            self.lead(bank.CountSurvivors(min(people, counted)))

    def next_trade(self):
        return (banker_coach if self.round.real_chips else coach).next_trade(self.state)

    def hands(self):
        return {} if self.round.real_chips else self.state.hands()

    def play_well(self):
        if best := self.next_trade():
            self.make(best.gives, best.gets, best.rule)

    def blunder(self):
        """The right trade for the wrong colour, or dominoes handed back at once."""
        state, colour, real = self.state, self.pick(*COLOURS), self.round.real_chips
        safe = [ANYONE] if real else [s for s, p in state.players.items() if p.safe]
        if state.pool.domino >= 3 and state.has_formula and safe and self.flip():
            if not real and self.flip():
                self.make({safe[-1]: Pieces(domino=1)}, {safe[0]: Pieces(domino=1)}, None)
            hands = self.hands() or {ANYONE: state.pool}
            trade = coach.cast(Move(2, Pieces(domino=3), Pieces(**{colour: 7})), hands, [])
            self.make(trade.gives, trade.gets, 2)
        elif (best := self.next_trade()) and best.rule:
            gets = {s: Pieces(domino=p.domino, **{colour: p.chips}) for s, p in best.gets.items()}
            self.make(best.gives, gets, best.rule)

    def lose_then_cross(self):
        """Each table spends its scarce chips alone, and only then looks to the other."""
        silos = self.round.silos
        for table in (1, 2):
            hands = {seat: hand for seat, hand in self.hands().items() if silos[seat] == table}
            colour = max(COLOURS, key=self.state.pool.count)
            move = Move(1, Pieces.of(*COLOURS), Pieces.of("domino", colour))
            if not total(hands.values()).lacks(move.pays):
                trade = coach.cast(move, hands, list(hands))
                self.make(trade.gives, trade.gets, trade.rule)
        self.hand_over()
        self.lead(bank.Rewind())

    def make(self, gives, gets, rule):
        if self.round.real_chips:
            self.do("banker", bank.Record(rule, gets[ANYONE], pays=gives[ANYONE]))
            return
        self.do(self.pick(*gives, *gives, self.anyone()), bank.Propose(gives, gets, rule))
        offer = self.state.offers.get(self.state.last_offer)
        for seat in sorted(offer.waiting_for) if offer and offer.trade.gets == gets else ():
            self.do(seat, bank.Accept(offer.id))

    def mend(self):
        gone = [] if self.round.real_chips else self.gone()
        passing_on = [bank.PassOn(seat, self.anyone()) for seat in gone]
        self.lead(self.pick(bank.Rewind(), bank.Rewind(), bank.Rescue(), *passing_on))

    def gone(self):
        return [seat for seat, player in self.state.players.items() if player.away]

    def come_or_go(self):
        if self.round.real_chips:
            two = Pieces.of(self.pick(*COLOURS), self.pick(*COLOURS))
            self.lead(self.pick(bank.Correct(two, people=1), bank.Correct(people=self.pick(-1, 1))))
        elif len(self.room.seats) < 8 and self.dice.random() < 0.2:
            self.lead(DealIn(self.join()))
        else:
            seat = self.pick(*self.state.players)
            self.lead((Readmit if self.state.players[seat].away else Remove)(seat))

    def hand_over(self):
        giver = self.anyone()
        piece = Pieces.of(*self.hands().get(giver, Pieces()).each()[-1:])
        self.do(giver, bank.Propose({giver: piece}, {self.anyone(): piece}))

    def miscount(self):
        self.lead(bank.Correct(*(Pieces.of(self.pick(*COLOURS)) for _ in range(2))))

    def stall(self):
        self.wait(25)


class Trusting(HardToTell):
    """People promise freely and hand dominoes about, before, in and after dead ends."""

    def play_on(self, real):
        habits = [self.play_well] * 3 + [self.hand_over, self.beg] * 2
        habits += [self.blunder, self.mend, self.mend, self.come_or_go]
        for _ in range(0 if real else self.pick(10, 25, 50)):
            with suppress(Refusal):
                if self.room.open_round:
                    self.pick(*habits)()
            self.wait(self.pick(0, 1, 3))
        with suppress(Refusal):
            self.lead(commands.CallTime())

    def beg(self):
        asker, giver = self.anyone(), self.anyone()
        piece = Pieces.of(*self.hands().get(giver, Pieces()).each()[-1:])
        self.do(asker, bank.Propose({giver: piece}, {asker: piece}, promise=True))
        self.do(giver, self.pick(*[bank.Accept] * 3, bank.Decline)(self.state.last_offer))
        if self.flip():
            self.do(asker, bank.Propose({asker: piece}, {giver: piece}))


PUZZLED = [puzzle for puzzle in PUZZLES.values() if puzzle.questions]


class Puzzled(HardToTell):
    """Each puzzle in turn, with its smallest group, which stops at any point on its way."""

    def __init__(self, seed):
        self.puzzle = PUZZLED[seed % len(PUZZLED)]
        super().__init__(seed)

    def play_a_round(self):
        while len(self.room.seats) < self.puzzle.fewest_players:
            self.join()
        setup = {"rules": self.puzzle.name, "deal": {"level": "easy"}}
        self.lead(commands.StartRound("bank", None, setup, True))
        for _ in range(self.pick(0, 3, 6, 30)):
            with suppress(Refusal):
                self.pick(self.play_well, self.play_well, self.take_the_bait)()
        with suppress(Refusal):
            self.lead(commands.CallTime())

    def take_the_bait(self):
        """The shortcut's Rule 3, or the locksmith's Rule 2."""
        colour = max(COLOURS, key=self.state.pool.count)
        move = {
            "shortcut": Move(3, Pieces(**{colour: 4}), Pieces(domino=1)),
            "locksmith": Move(2, Pieces(domino=3), Pieces.of(*COLOURS, *COLOURS)),
        }.get(self.puzzle.name)
        if move and not self.state.pool.lacks(move.pays):
            trade = coach.cast(move, self.hands(), [])
            self.make(trade.gives, trade.gets, trade.rule)
