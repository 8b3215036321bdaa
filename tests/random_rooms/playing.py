"""Small rooms of both games, with every option, in which anyone may do anything at any time.

Every fifth room follows one of `PLANS`, so that each pair of features meets in some round.
"""

from contextlib import suppress
from random import Random

from bank import commands as bank
from bank.phones import coach
from bank.pieces import COLOURS, Pieces
from bank.real_chips import coach as banker_coach
from bank.rules import ANYONE, Trade
from knockmdown import commands as dice
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.commands import (
    AllowRenaming,
    DealIn,
    Lock,
    Practise,
    Readmit,
    Remove,
    RemoveMany,
    Rename,
    RenameSelf,
    SitIn,
    SitOut,
)
from survival.rooms.seats.state import practised
from survival.rooms.tables.commands import ConfigureTables, SetTable, Split
from tests.play import Play
from tests.random_rooms import features
from tests.random_rooms.chatting import Chatting
from tests.random_rooms.steering import Steered
from tests.random_rooms.storage import InMemory
from tests.random_rooms.talk import Talk

MOST_SEATS = 8
# Each pair is planned twice, in case a round ends before both of its features have happened.
PLANS = [*features.covering(1), *features.covering(2)]


class RandomRoom(Play):
    def __init__(self, seed):
        self.dice, self.table, self.storage = Random(seed), 1, InMemory()
        self.talk = Talk(seed)
        self.chatting = Chatting(self, seed)
        # The seats that shared a device when each round started, by the seq of its start.
        self.sharing = {}
        self.plan = PLANS[seed // 5 % len(PLANS)] if seed % 5 == 0 else None
        super().__init__(0 if self.plan else self.dice.randint(1, 7), seed)
        if self.plan:
            Steered(self, self.plan).run()
            return
        for _ in range(self.dice.randint(1, 3)):
            self.play_a_round()
        if self.dice.random() < 0.15:
            self.play_with_real_chips()

    @property
    def state(self):
        return self.room.round.tables[self.table].state

    @property
    def directory(self):
        """Its agenda, its questions and their answers."""
        return self.storage.directory

    def do(self, actor, command, **moment):
        happened = super().do(actor, command, **moment)
        if self.room.round:
            self.sharing.setdefault(self.room.round.first_seq, self.storage.sharing())
        return happened

    def wait(self, seconds):
        happened = super().wait(seconds)
        self.chatting.maybe()
        return happened

    def lead(self, command):
        return self.do(
            "facilitator",
            command,
            table=self.pick(None, self.table) if self.room.open_round else None,
        )

    def play_a_round(self):
        game = self.pick("bank", "bank", "knockmdown")
        setup = self.bank_setup() if game == "bank" else self.dice_setup()
        variant = {"jokers": True} if game == "bank" and setup["jokers"] else None
        with suppress(Refusal):
            self.lead(commands.Brief(game, variant))
            if self.flip():
                self.lead(Split(self.pick(1, 2, 2, 3)))
            silos = game == "bank" and self.room.tables > 1 and self.dice.random() < 0.3
            seconds = self.pick(None, 60, 600)
            self.lead(commands.StartRound(game, seconds, setup, True, 60, silos, self.flip()))
        for _ in range(self.dice.randint(0, 70) if self.round else 0):
            self.take_a_turn()
        with suppress(Refusal):
            self.do("facilitator", commands.CallTime())

    def take_a_turn(self):
        self.table = self.pick(*self.room.round.tables)
        with suppress(Refusal):
            if self.dice.random() < 0.15:
                self.intervene()
            elif self.round.started.game == "bank":
                self.trade()
            else:
                self.race()
        self.wait(self.pick(0, 0, 0.5, 3))

    def play_with_real_chips(self):
        """The end may come at any point, because entries still count after it."""
        setup = {"real_chips": True, "players": self.dice.randint(4, 8), "jokers": self.flip()}
        self.table = 1
        self.lead(commands.StartRound("bank", 60, setup, True, count_in=self.flip()))
        for _ in range(self.dice.randint(0, 30)):
            chip, other = (Pieces.of(self.pick(*COLOURS)) for _ in range(2))
            best = banker_coach.next_trade(self.state)
            entry = self.pick(
                *[bank.Record(best.rule, best.gets[ANYONE])] * 4 if best else (),
                bank.Record(1, Pieces(domino=1) + chip),
                bank.Record(1, Pieces(domino=1) + chip, elapsed=self.pick(0, 5000)),
                bank.Undo(self.pick(None, *(line.id for line in self.state.record))),
                bank.Correct(chip, self.pick(Pieces(), other), self.pick(-1, 0, 0, 1)),
                bank.Correct(chip + other, people=1),
            )
            with suppress(Refusal):
                self.do("banker", entry)
            self.wait(self.pick(0, 0.5, 3, 10))
        self.wait(70)
        if self.flip():
            self.lead(bank.CountSurvivors(self.dice.randint(0, self.state.headcount)))

    def pick(self, *options):
        return self.dice.choice(options)

    def flip(self):
        return self.dice.random() < 0.5

    def anyone(self):
        """Mostly someone at the table whose turn it is."""
        here = [n for n, table in self.room.round.seating.items() if table == self.table]
        return self.pick(*self.room.seats, *here * 4)

    def bank_setup(self):
        switches = ("jokers", "pooled_counts", "offer_board", "open_hands")
        level = self.pick("easy", "medium", "hard", "brutal", "impossible", "fit")
        deal = {"level": level, "chips": self.pick(None, [1, 3, 2])}
        return {
            "deal": deal,
            "queue_seconds": self.pick(0, 0, 5),
            **{s: self.flip() for s in switches},
        }

    def dice_setup(self):
        rolled = self.pick(
            {"weights": "1 2"}, {"weights": "1;1;3"}, {"dice": "2d2"}, {"dice": "d3-d3"}
        )
        return {**rolled, "tokens": self.dice.randint(1, 4), "odds_shown": self.flip()}

    def intervene(self):
        if len(self.room.seats) < MOST_SEATS and self.dice.random() < 0.15:
            self.lead(DealIn(self.join()))
            return
        seat, other = self.anyone(), self.anyone()
        if self.dice.random() < 0.15:
            game = self.pick("bank", "knockmdown")
            done = game in practised(self.room, seat)
            self.do(seat, RenameSelf("Me") if done or self.flip() else Practise(game))
            return
        about_a_seat = (Remove, Readmit, Readmit, DealIn)
        self.lead(
            self.pick(
                *(kind(seat) for kind in (*about_a_seat, SitOut, SitIn)),
                RemoveMany((seat, other)),
                self.pick(Rename(seat, "Renamed"), AllowRenaming(self.flip())),
                self.pick(SetTable(seat, self.table), ConfigureTables(self.flip())),
                self.pick(*[commands.Resume()] * 4, commands.CallTime()),
                SendNote("Hello", self.pick(None, seat)),
                *(commands.Pause(), commands.Resume(), commands.Resume(), commands.Resume()),
                *(commands.AddTime(30), Lock(self.flip()), commands.ShowSlide(1)),
            )
        )

    def trade(self):
        state, chance = self.state, self.dice.random()
        pending = list(state.pending())
        if chance < 0.2:
            seat, level = self.anyone(), self.pick("pool", "mining", "move", "move", "dead_end")
            self.lead(
                self.pick(
                    *(bank.Rewind(), bank.Rewind(), bank.Rewind(), bank.Rescue()),
                    *(bank.Hint(level, self.pick(None, seat)), bank.ShowCounts(self.flip())),
                    bank.Grant(seat, Pieces.of(self.pick(*COLOURS))),
                    bank.PassOn(seat, self.anyone()),
                )
            )
        elif chance < 0.45 and pending:
            offer = self.pick(*pending)
            seat = self.pick(*offer.waiting_for - {ANYONE}, offer.proposer, self.anyone())
            answer = self.pick(bank.Accept, bank.Accept, bank.Accept, bank.Decline, bank.Cancel)
            changes = answer is bank.Decline and self.talk.sometimes()
            self.do(seat, self.talk.change(offer, seat, True) if changes else answer(offer.id))
        elif chance < 0.48:
            self.do(self.anyone(), bank.Mute(self.anyone(), self.flip()))
        elif chance < 0.75 and (best := coach.next_trade(state)):
            self.go_to_the_bank(best)
        else:
            self.propose_anything()

    def go_to_the_bank(self, best):
        gets = best.gets
        if best.rule and not self.state.settings.jokers and self.flip():
            colour = self.pick(*COLOURS)
            gets = {s: Pieces(domino=p.domino, **{colour: p.chips}) for s, p in gets.items()}
        proposal = bank.Propose(best.gives, gets, best.rule)
        proposer = self.pick(*best.gives, self.anyone())
        self.do(proposer, self.talk.proposal(Trade(best.rule, best.gives, gets), proposer))
        offer = self.state.offers.get(self.state.last_offer)
        for seat in sorted(offer.waiting_for) if offer and offer.trade.gets == gets else ():
            self.do(seat, self.pick(proposal, bank.Accept(offer.id)))

    def propose_anything(self):
        one, other = self.anyone(), self.pick(self.anyone(), self.anyone(), ANYONE)
        in_hand = self.state.hands().get(one, Pieces()).each()
        mine = Pieces.of(*self.dice.sample(in_hand, min(len(in_hand), self.pick(0, 1, 1, 2))))
        theirs = self.pick(Pieces(), Pieces.of(self.pick(*COLOURS)))
        trade = Trade(None, {one: mine, other: theirs}, {one: theirs, other: mine})
        self.do(one, self.talk.proposal(trade, one))

    def race(self):
        state = self.state
        if state.placing and self.dice.random() < 0.85:
            bins = self.dice.choices(range(len(state.hits)), k=state.settings.tokens)
            self.do(self.anyone(), dice.Allocate(tuple(map(bins.count, range(len(state.hits))))))
            return
        throws = [dice.EnterThrow(label) for label in state.dice.labels * 2]
        self.lead(
            self.pick(
                *(dice.ClosePlacing(), dice.ClosePlacing(), dice.ReopenPlacing(), *throws),
                *(dice.UndoThrow(), dice.UndoThrow(), dice.Roll(), dice.ShowOdds(self.flip())),
                self.pick(dice.RollEvery(2), dice.StopRolling(), dice.RollToTheEnd()),
            )
        )
