"""A round in which each feature of a plan is made to happen, in any order and among other play."""

from contextlib import suppress

from bank import commands as bank
from bank.phones import coach
from bank.pieces import Pieces
from bank.real_chips import coach as banker_coach
from bank.rules import ANYONE
from bank.solver import Move, advice
from knockmdown import commands as dice
from survival.engine.rounds import commands
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.people.erasing.commands import EraseListed, EraseSeat
from survival.people.guests.commands import SetGroups, UseList
from survival.people.joining.commands import ComeBack
from survival.people.lists.listed import Listed
from survival.rehearsal import conductor
from survival.rooms.seats.commands import AddBots, DealIn, Join, MoveSeat, Remove
from survival.rooms.seats.state import Awaited
from survival.rooms.tables.commands import SetTable, Split
from survival.workshops.agenda import checking
from survival.workshops.agenda.commands import Next, UseAgenda
from survival.workshops.agenda.steps import debrief
from survival.workshops.questions.commands import Ask, Close, GiveAnswer
from survival.workshops.questions.state import open_question
from survival.workshops.slides.state import Farewell
from tests.bank.solver.plain_search import exchanges
from tests.random_rooms.features import OWN_RULES, RULEBOOKS

GROUPS = ("Sales", "Finance")
OWN_RULEBOOKS = (
    {
        "colours": ["red", "blue"],
        "rules": [
            {"pays": {"red": 1, "blue": 2}, "gets": {"domino": 1, "choice": 1}},
            {"pays": {"domino": 2, "any": 1}, "gets": {"choice": 6}},
        ],
    },
    {
        "colours": ["red", "blue", "yellow", "green"],
        "rules": [
            {"pays": {"red": 1, "blue": 1, "green": 1}, "gets": {"domino": 1, "choice": 1}},
            {"pays": {"yellow": 1, "blue": 1}, "gets": {"green": 1, "choice": 1}},
            {"pays": {"domino": 3}, "gets": {"key": 1, "choice": 2}},
            {"pays": {"key": 1, "same": 2}, "gets": {"domino": 2, "choice": 3}},
        ],
    },
)


class Steered:
    def __init__(self, play, plan):
        self.play, self.plan, self.dice = play, plan, play.dice
        self.rules = next((name for name in RULEBOOKS if name in plan), None)
        self.real = "real chips" in plan

    def run(self):
        play, plan = self.play, self.plan
        self.seat_everyone()
        if self.rules and "held reveals" in plan:
            self.lead(commands.StartRound("knockmdown", None, self.dice_setup()))
            self.place_boards()
            self.finish_the_race()
        self.start()
        with suppress(Refusal):  # The table may win first. Its pairs are then not counted.
            self.at_the_bank() if self.rules else self.with_dice()
        for _ in range(self.dice.randint(0, 0 if self.real else 15)):
            play.take_a_turn()
        with suppress(Refusal):
            if play.flip():
                self.win() if self.rules else self.finish_the_race()
        with suppress(Refusal):
            self.lead(commands.CallTime())
        if self.real and play.flip():
            self.lead(bank.CountSurvivors(min(play.state.headcount, play.state.pool.domino)))
        self.afterwards()

    def lead(self, command):
        """A game's command is for the table that is being steered."""
        is_played = isinstance(command, commands.CallTime) or not self.play.room.open_round
        return self.play.do("facilitator", command, table=None if is_played else self.play.table)

    def seat_everyone(self):
        play, plan = self.play, self.plan
        # The shared tool pays only in a group of eight, and most puzzles need four at a table.
        large = "tables" in plan or self.rules == "shared-tool"
        people = (8 if large else self.dice.randint(5, 6)) - 2 * ("bots" in plan)
        listed = self.list_everyone(people)
        by = (
            "mixed"
            if "mixed tables" in plan
            else "group"
            if "tables by group" in plan
            else "random"
        )
        # With a list, the tables can be made before anyone has come.
        early = "lists" in plan and "bots" not in plan and play.flip()
        if "tables" in plan and early:
            self.lead(Split(2, by))
        for n in range(1, people + 1):
            device = "phone 1 second" if n == people and "shared devices" in plan else f"phone {n}"
            who = {"listed": n} if listed else {"group": self.group_of(n)}
            play.do("server", Join("Someone", device, **who))
        if "bots" in plan:
            self.lead(AddBots(2, play.pick("optimal", "lifelike", "careless", "selfish")))
        if "tables" in plan and not early:
            self.lead(Split(2, by))
        if listed:
            play.do("server", UseList([*listed, self.listed(people + 1), self.listed(people + 2)]))

    def list_everyone(self, people):
        """Without a list, people choose their groups on the join page."""
        listed = [self.listed(n) for n in range(1, people + 1) if "lists" in self.plan]
        if listed:
            self.play.do("server", UseList(listed))
        elif "groups" in self.plan:
            self.lead(SetGroups(GROUPS, ask=True))
        return listed

    def listed(self, number):
        group = self.group_of(number)
        return Listed(f"Person {number}", f"00{number}", group=GROUPS[group - 1] if group else "")

    def group_of(self, number):
        return 2 - number % 2 if "groups" in self.plan else None

    def absent(self):
        return min(Awaited.of(self.play.room).people, default=None)

    def dice_setup(self):
        return {**self.play.dice_setup(), "reveal": "held"}

    def bank_setup(self):
        play, plan = self.play, self.plan
        rules = play.pick(*OWN_RULEBOOKS) if self.rules == OWN_RULES else self.rules
        # With jokers it is hard to get into need of a rescue, other than by the deal.
        lost = {"jokers", "rescues"} <= plan and self.rules != "shortcut"
        level = "impossible" if lost else play.pick("easy", "hard", "brutal")
        setup = {"rules": rules, "deal": {"level": level}, "jokers": "jokers" in plan}
        if self.real:
            return {**setup, "real_chips": True, "players": len(play.room.seats)}
        switches = {name: play.flip() for name in ("pooled_counts", "offer_board", "open_hands")}
        return {**setup, **switches, "queue_seconds": 2 * ("queue" in plan)}

    def start(self):
        game = "bank" if self.rules else "knockmdown"
        setup, silos = self.bank_setup() if self.rules else self.dice_setup(), "silos" in self.plan
        prediction = {"kind": "number", "text": "What will happen?", "predicts": game}
        asks = [{"step": "question", "question": prediction}] * ("questions" in self.plan)
        if "agendas" in self.plan:
            steps = [
                {"step": "rules", "table_size": 4 if silos else None},
                *asks,
                {"step": "round", "game": game, "setup": setup, "silos": silos},
                {"step": "debrief", "slides": list(debrief.slide_titles(game))},
            ]
            plan = {"title": "A plan", "steps": [{**step, "minutes": 5} for step in steps]}
            # Otherwise a round that cannot start is refused only if the solver already knows.
            checking.require_playable(agenda := checking.read_agenda(plan), 60)
            self.lead(UseAgenda(agenda))
            while not self.play.room.open_round:
                self.answer()
                self.lead(Next(confirmed=True))
        else:
            if asks:
                self.lead(Ask("number", prediction["text"], predicts=game))
                self.answer()
            self.lead(commands.StartRound(game, None, setup, True, silos=silos))
        # The first seat shares its device, if any does.
        self.play.table = self.play.room.round.seating.get(1, 1)

    def afterwards(self):
        play = self.play
        for _ in range(self.dice.randint(1, 6) * ("agendas" in self.plan)):
            if not Farewell.of(play.room).said:
                self.lead(Next())
        if "questions" in self.plan or (self.real and "shared devices" in self.plan):
            named = self.real or play.flip()
            self.lead(Ask("scale", "How did it go?", named=named))
            self.answer()
            self.lead(Close())
        if "held reveals" in self.plan and play.flip():
            self.lead(dice.Reveal())

    def answer(self):
        play = self.play
        for seat in play.storage.devices.values() if open_question(play.room) else ():
            if not play.room.seats[seat].removed:
                given = GiveAnswer(open_question(play.room).id, value=play.pick(1.0, 2.0, 5.0))
                play.do(seat, given, device_key=play.storage.device_key(seat))

    def comings_and_goings(self):
        acts = {"latecomers": self.come_late, "leavers": self.leave, "moved seats": self.move}
        acts |= {"personal codes": self.come_back, "erasures": self.erase}
        return [act for feature, act in acts.items() if feature in self.plan]

    def with_dice(self):
        self.let_bots_play()
        for act in self.shuffled([self.place_boards, *self.comings_and_goings()], first=True):
            act()

    def at_the_bank(self):
        """People may come and go between a fatal trade and whatever is done about it."""
        self.use_the_shared_device()
        self.let_bots_play()
        if "promises" in self.plan:
            self.promise()
        acts = {"rewinds": self.rewind, "rescues": self.rescue, "recounts": self.recount}
        mends = [act for feature, act in acts.items() if feature in self.plan]
        self.make_winnable()
        self.exchange(advice.best_move(self.play.state.position))
        meanwhile = self.shuffled(self.comings_and_goings())
        for mend in self.shuffled(mends):
            self.lose()
            if meanwhile and self.play.flip():
                meanwhile.pop()()
            mend()
            if self.play.state.pool.domino < self.play.state.headcount - 2:
                self.exchange(advice.best_move(self.play.state.position))
        for act in meanwhile:
            act()

    def shuffled(self, acts, first=False):
        """`first` keeps the first in its place."""
        return [*acts[:first], *self.dice.sample(acts[first:], len(acts) - first)]

    def here(self):
        """Those at the table that is being steered: people first, and the latest first."""
        room = self.play.room
        seats = room.round.tables[self.play.table].players or room.ready_seats()
        return sorted(seats, key=lambda seat: (not room.seats[seat].bot, seat), reverse=True)

    def come_late(self):
        play = self.play
        if self.real:
            self.lead(bank.Correct(Pieces(red=1, blue=1), people=1))
            return
        seat = len(play.room.seats) + 1
        who = {"listed": self.absent(), "group": self.group_of(seat)}
        play.do("server", Join("Someone", f"phone {seat}", **who))
        if play.room.tables > 1 and play.room.round.is_split:
            self.lead(SetTable(seat, play.table))
        self.lead(DealIn(seat))

    def leave(self):
        play = self.play
        if self.real:
            taken = Pieces.of(*self.dice.sample(play.state.pool.each(), play.pick(0, 1)))
            self.lead(bank.Correct(fewer=taken, people=-1))
            return
        heir, leaver, *_ = self.here()
        if "moved seats" in self.plan and play.storage.device_key(leaver) and play.flip():
            play.do("server", MoveSeat(heir, "link", play.storage.device_key(leaver)))
        else:
            self.lead(Remove(leaver))
        if self.rules and play.flip():
            with suppress(Refusal):
                self.lead(bank.PassOn(leaver, heir))

    def somebody(self):
        return self.play.pick(*(seat for seat in self.here() if not self.play.room.seats[seat].bot))

    def move(self):
        self.play.do("server", MoveSeat(self.somebody(), "link", f"spare {self.play.room.seq}"))

    def come_back(self):
        self.play.do("server", ComeBack(self.somebody(), "code", f"other {self.play.room.seq}"))

    def erase(self):
        round = self.play.room.round
        self.lead(EraseSeat(self.somebody()))
        assert self.play.room.round == round
        if absent := self.absent():
            self.play.do("server", EraseListed(absent))

    def use_the_shared_device(self):
        for seat in (s for pair in self.play.storage.sharing() for s in pair if not self.real):
            table = self.play.room.round.table_of(seat)
            other, hand = min(table.players - {seat}), table.state.hands()[seat]
            theirs = table.state.hands()[other]
            asked = theirs if theirs != hand else Pieces.of(theirs.each()[0])
            self.play.do(seat, bank.Propose({seat: hand, other: asked}, {seat: asked, other: hand}))

    def let_bots_play(self):
        """They wait for people at first, and are stopped well before they can win."""
        play = self.play
        play.wait(10)
        for _ in range(2 * ("bots" in self.plan)):
            for move in conductor.due_moves(Snapshot(play.room), play.now, self.dice.randrange(99)):
                with suppress(Refusal):
                    play.do(move.actor, move.command)
            play.wait(4)
        play.wait(10)

    def place_boards(self):
        play = self.play
        for seat in play.room.round.players:
            state = play.room.round.table_of(seat).state
            bins = self.dice.choices(range(len(state.hits)), k=state.settings.tokens)
            with suppress(Refusal):
                play.do(seat, dice.Allocate(tuple(map(bins.count, range(len(state.hits))))))

    def finish_the_race(self):
        with suppress(Refusal):
            self.lead(dice.ClosePlacing())
        self.lead(dice.RollToTheEnd())
        self.play.wait(600)

    def exchange(self, move):
        if move and self.real:
            self.play.do("banker", bank.Record(move.rule, move.gets, move.pays))
        elif move:
            hands = self.play.state.hands()
            self.carry_out(coach.cast(move, hands, [s for s in hands if not hands[s].domino]))

    def promise(self):
        """For a chip, so that it is open during all that follows."""
        play, hands = self.play, self.play.state.hands()
        giver = self.dice.choice([seat for seat in self.here() if hands[seat].chips])
        promiser = self.dice.choice([seat for seat in self.here() if seat != giver])
        chip = Pieces(**{hands[giver].each()[0]: 1})
        play.do(promiser, bank.Propose({giver: chip}, {promiser: chip}, promise=True))
        play.do(giver, bank.Accept(play.state.last_offer))

    def carry_out(self, trade):
        play, (proposer, *others) = self.play, trade.gives
        play.do(proposer, play.talk.proposal(trade, proposer))
        offer = play.state.offers.get(play.state.last_offer)
        if others and offer and offer.trade == trade and play.talk.sometimes():
            with suppress(Refusal):  # It is a change only if it adds a promise.
                play.do(others[0], play.talk.change(offer, others[0]))
                others = [*others[1:], proposer]
        for seat in others:
            play.do(seat, bank.Propose(trade.gives, trade.gets, trade.rule))
        play.wait(2)

    def win(self):
        play = self.play
        next_trade = banker_coach.next_trade if self.real else coach.next_trade
        for _ in range(30):
            if not play.room.open_round or not (best := next_trade(play.state)):
                return
            if self.real:
                self.exchange(Move(best.rule, best.gives[ANYONE], best.gets[ANYONE]))
            else:
                self.carry_out(best)

    def make_winnable(self):
        """By chips that are not a rescue, so that a plan without one has none."""
        play = self.play
        if "rewinds" in self.plan and not play.state.winnable:
            self.lead(bank.Grant(self.here()[0], advice.rescue(play.state.position).chips))

    def lose(self):
        for move in way_to_lose(self.play.state.position, self.dice) or ():
            self.exchange(move)

    def rewind(self):
        """Whoever came or went since the fatal trade may have changed what lost the game."""
        for _ in range(2):
            with suppress(Refusal):
                return self.lead(bank.Rewind())
            self.make_winnable()
            self.lose()
        return None

    def rescue(self):
        self.lose()
        with suppress(Refusal):
            self.lead(bank.Rescue())

    def recount(self):
        colour = self.play.pick(*self.play.state.rulebook.colours)
        counts = {colour: self.play.state.pool.count(colour) + 1}
        self.play.do("banker", bank.Correct(counts=counts))


def way_to_lose(start, dice):
    """Exchanges of which the last leaves a dead end, with nobody having won on the way."""
    moves = sorted(exchanges(start.rulebook, start.jokers), key=repr)
    dice.shuffle(moves)

    def onward(at, way):
        for rule, pays, gets in moves:
            after = at.after(move := Move(rule, pays, gets))
            if not at.pool.lacks(pays) and after.pool.domino < at.players and after not in seen:
                seen.add(after)
                yield after, (*way, move)

    def worst_first(found):
        pool = found[0].pool
        scarce_chips = pool.chips - max(pool.in_colours(start.rulebook.colours))
        return scarce_chips + pool.domino + 2 * (pool.key + pool.crown)

    seen, waiting = {start}, [(start, ())]
    for _ in range(60):
        if not waiting:
            break
        waiting.remove(found := min(waiting, key=worst_first))
        if advice.outlook(found[0]).winnable is False:
            return found[1]
        waiting += onward(*found)
    return None
