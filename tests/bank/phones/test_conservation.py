"""Whatever anyone does, in whatever order, no piece is created, lost or spent twice."""

from collections import Counter
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bank import commands, events
from bank.phones import coach
from bank.pieces import COLOURS, PIECES, Pieces
from survival.engine.rounds import commands as room
from survival.engine.wording import Refusal
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.commands import DealIn, Readmit, Remove, Rename, SitOut
from tests.play import FACILITATOR, Play

seats = st.integers(1, 7)
picks = st.integers(0, 20)
bundles = st.lists(st.sampled_from(PIECES), max_size=3).map(lambda names: Pieces.of(*names))
shares = st.dictionaries(st.integers(0, 7), bundles, max_size=3)
colours = st.sampled_from(COLOURS)

RARE = [
    commands.PassOn(1, 2),
    commands.Grant(3, Pieces(red=1)),
    commands.Hint("pool"),
    Rename(1, "Sam"),
    SendNote("Talk!"),
    room.AddTime(60),
]
HAPPENED = Counter()


class Workshop(RuleBasedStateMachine):
    """Keeps books of its own from the events, with plain counters, and audits the game by them."""

    @initialize(
        players=st.integers(4, 6),
        level=st.sampled_from(["brutal", "easy"]),
        jokers=st.sampled_from([False, False, True]),
        queue=st.sampled_from([0, 0, 2]),
        opening=st.sampled_from(["a blunder, undone", "a blunder", "good play"]),
        good_moves=st.sampled_from([0, 3, 5]),
    )
    def deal(self, players, level, jokers, queue, opening, good_moves):
        self.play = Play(players).start(
            "bank",
            3600,
            deal={"level": level},
            jokers=jokers,
            queue_seconds=queue,
            offer_board=True,
        )
        if opening != "good play":  # On a brutal deal, this is a dead end.
            self.go_to_the_bank(max(COLOURS, key=self.play.state.pool.count), agree=True)
            self.wait(queue)
        if opening == "a blunder, undone":
            self.attempt(FACILITATOR, self.way_out)
        for _ in range(good_moves):  # Chance alone seldom gets as far as Rule 2.
            self.go_to_the_bank(None, agree=True)
            self.wait(queue)

    def attempt(self, actor, command):
        with suppress(Refusal):
            self.play.do(actor, command)

    @rule(seat=seats, gives=shares, gets=shares, rule=st.sampled_from([None, 1, 2]))
    def propose_anything(self, seat, gives, gets, rule):
        self.attempt(seat, commands.Propose(gives, gets, rule))

    @rule(proposer=seats, giver=seats, taker=st.integers(0, 7), pick=picks)
    def ask_for_a_piece(self, proposer, giver, taker, pick):
        if hand := self.play.state.hands().get(giver):
            piece = Pieces.of(hand.each()[pick % len(hand.each())])
            self.attempt(proposer, commands.Propose({giver: piece}, {taker: piece}))

    @rule(colour=st.none() | colours, agree=st.booleans())
    def go_to_the_bank(self, colour, agree):
        if not (trade := coach.next_trade(self.play.state)):
            return
        gets = trade.gets
        if colour and trade.rule == 1 and not self.play.state.settings.jokers:
            gets = {next(iter(gets)): Pieces.of(colour, "domino")}
        first, *others = trade.gives
        self.attempt(first, commands.Propose(trade.gives, gets, trade.rule))
        for seat in others if agree else ():
            self.attempt(seat, commands.Accept(self.play.state.last_offer))

    @rule(pick=picks, seat=seats, answer=st.sampled_from(["accept", "accept", "decline", "cancel"]))
    def answer(self, pick, seat, answer):
        if not self.play.state.offers:
            self.go_to_the_bank(None, agree=False)
        if offers := list(self.play.state.pending()):
            offer = offers[pick % len(offers)]
            asked = min(offer.waiting_for - {0}, default=seat)
            actor = offer.proposer if answer == "cancel" else asked
            self.attempt(actor, getattr(commands, answer.title())(offer.id))

    @rule(seconds=st.sampled_from([1, 3]))
    def wait(self, seconds):
        self.play.wait(seconds)

    @rule(command=st.sampled_from([commands.Rewind(), commands.Rewind(), commands.Rescue()]))
    def leave_a_dead_end(self, command):
        self.attempt(FACILITATOR, command)

    @rule()
    def arrive_late(self):
        self.attempt(FACILITATOR, DealIn(self.play.join()))

    @rule(
        command=st.one_of(
            st.builds(Remove, seats),
            st.builds(Readmit, seats),
            st.builds(commands.PassOn, seats, seats),
            st.builds(commands.Grant, seats, colours.map(Pieces.of)),
            st.builds(
                commands.Hint, st.sampled_from(["pool", "move", "dead_end"]), st.none() | seats
            ),
            st.builds(Rename, seats, st.just("Sam")),
            st.builds(SendNote, st.just("Talk!"), st.none() | seats),
            st.builds(SitOut, seats),
            st.sampled_from([commands.ShowCounts(), room.AddTime(60), room.Resume()]),
        )
    )
    def intervene(self, command):
        self.attempt(FACILITATOR, command)

    @rule(seat=seats)
    def remove_by_mistake_during_a_pause(self, seat):
        for command in (room.Pause(), Remove(seat), Readmit(seat), room.Resume()):
            self.attempt(FACILITATOR, command)

    @invariant()
    def every_piece_is_accounted_for(self):
        dealt, uses = 0, []
        for entry in self.play.log:
            match entry.event:
                case events.Dealt(hands):
                    dealt += sum(hand.chips for hand in hands.values())
                case events.Exchanged(rule=1 | 2 as rule):
                    uses.append((entry.seq, rule))
                case events.Rewound(before):
                    uses = [(seq, rule) for seq, rule in uses if seq < before]
        used = Counter(rule for _, rule in uses)
        hands = [player.hand for player in self.play.state.players.values()]
        assert sum(hand.chips for hand in hands) == dealt - 2 * used[1] + 7 * used[2]
        assert sum(hand.domino for hand in hands) == used[1] - 3 * used[2]

    @invariant()
    def nobody_owes_a_piece_even_after_the_queue_is_served(self):
        bank = self.play.state
        for seat, player in bank.players.items():
            owed = Counter(p for o in bank.queue for p in o.trade.gives.get(seat, Pieces()).each())
            assert all(player.hand.count(piece) >= owed[piece] for piece in PIECES)
        assert all(bank.shortfall(offer.trade) is None for offer in bank.offers.values())

    @invariant()
    def the_running_totals_match_the_hands(self):
        bank, hands = self.play.state, self.play.state.hands()
        assert hands.keys() == self.play.round.players
        assert Counter(bank.pool.each()) == Counter(p for h in hands.values() for p in h.each())
        assert (bank.headcount, bank.safe) == (
            len(hands),
            sum(h.domino > 0 for h in hands.values()),
        )

    def teardown(self):
        if hasattr(self, "play"):
            # Hypothesis can leave a rule out of every run, so each run ends with the rare ones.
            self.attempt(FACILITATOR, self.way_out)
            for command in RARE:
                self.intervene(command)
            for answer in ("decline", "cancel"):
                self.answer(0, 1, answer)
            self.every_piece_is_accounted_for()
            self.nobody_owes_a_piece_even_after_the_queue_is_served()
            self.the_running_totals_match_the_hands()
            self.attempt(FACILITATOR, room.CallTime())
            assert self.play.debrief().stories.keys() == self.play.round.players
            for event in (entry.event for entry in self.play.log):
                details = [getattr(event, name, None) for name in ("why", "reason", "passed_on")]
                HAPPENED.update([event.kind, *details, f"rule {getattr(event, 'rule', '')}"])


def test_no_piece_is_ever_created_lost_or_spent_twice():
    for way_out in (commands.Rewind(), commands.Rescue()):
        machine = type("Workshop", (Workshop,), {"way_out": way_out})
        run_state_machine_as_test(
            machine, settings=settings(max_examples=75, stateful_step_count=50)
        )
    # The proof is worth only as much as the runs covered.
    assert HAPPENED.keys() >= {
        *("rule 1", "rule 2", "rule None", "bank.queued", "declined", "cancelled", "lapsed"),
        *("bank.rewound", "rescue", "grant", "latecomer", "bank.hinted", "note.sent", True),
        *("round.left", "seat.readmitted", "round.paused", "round.extended", "seat.renamed"),
    }
