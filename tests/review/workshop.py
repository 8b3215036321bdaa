"""A workshop in which everything happens once, played with no database and then stored."""

import json

from bank import commands as bank
from bank.phones import coach
from bank.pieces import NOTHING, Pieces
from knockmdown import commands as knockmdown
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.engine.rounds import screens as round_screens
from survival.engine.snapshot import Snapshot
from survival.review.archive.importing import store
from survival.review.archive.record import Record
from survival.rooms.notes.commands import SendNote
from survival.rooms.notes.events import NoteSent
from survival.rooms.seats import screens as seat_screens
from survival.rooms.seats.commands import DealIn, Readmit, Remove
from tests.play import Play

TITLE = "Åsa’s away day"
NAMES = ["Zoë", "=1+1", "Björk; Ltd", 'Dee "DJ", Jr', "مريم", "李雷", "Latecomer"]
NOTE = "Talk to the quiet table"
BEST_BOARD = (0, 0, 1, 2, 2, 3, 2, 1, 1, 0, 0)


class Watched(Play):
    """Remembers what the dashboard showed after each command, by the seq that it reached."""

    def __init__(self, players):
        self.live = {}
        super().__init__(players)

    def do(self, actor, command, **moment):
        self.wait(1.5)
        return super().do(actor, command, **moment)

    def _adopt(self, draft):
        happened = super()._adopt(draft)
        if happened and self.round and self.round.last_seq in (None, self.room.seq):
            self.live[self.room.seq] = {
                "round": self.as_json(
                    round_screens.table_view(self.room.round, Role.FACILITATOR, 1)
                ),
                "roster": self.as_json(seat_screens.roster(Snapshot(self.room))),
            }
        return happened


def trade(play, wanted):
    """Propose it, have every giver agree, and wait for the bank."""
    proposer = next(iter(wanted.gives))
    play.do(proposer, bank.Propose(wanted.gives, wanted.gets, wanted.rule))
    offer = play.state.offers.get(play.state.last_offer)
    for seat in sorted(offer.waiting_for) if offer else ():
        play.do(seat, bank.Accept(offer.id))
    if play.state.queue:
        play.wait(play.state.settings.queue_seconds)


def win(play):
    while not play.round.ended:
        trade(play, coach.next_trade(play.state))


def play_survival(play):
    """With a queue, a refusal, a dead end, a rewind, a latecomer and a message."""
    play.start("bank", 600, deal={"level": "custom", "chips": [8, 2, 2]}, queue_seconds=5)
    hands = play.state.hands()
    play.do(1, bank.Propose({1: hands[1]}, {2: hands[1]}))
    play.do(1, bank.Propose({2: hands[2]}, {1: hands[2]}))
    play.do(2, bank.Decline(1))
    play.lead(bank.Hint("pool"))
    while play.state.winnable:
        best = coach.next_trade(play.state)
        trade(play, type(best)(1, best.gives, {min(best.gives): Pieces(red=1, domino=1)}))
    play.lead(bank.Hint("dead_end", 3))
    play.lead(bank.Rewind())
    play.lead(SendNote(NOTE))
    play.lead(commands.Pause())
    play.lead(commands.Resume())
    play.lead(commands.AddTime(60))
    play.lead(bank.ShowCounts())
    play.lead(DealIn(play.join()))
    play.lead(Remove(6))
    if play.state.players[6].hand != NOTHING:
        play.lead(bank.PassOn(6, 5))
    play.lead(Readmit(6))
    play.lead(bank.Hint("move"))
    win(play)
    play.lead(commands.ShowSlide(0))


def play_knockmdown(play):
    """With a latecomer, a player who never places, real dice and a message."""
    play.lead(commands.Brief("knockmdown"))
    play.start("knockmdown", dice="2d6", tokens=12)
    play.do(1, knockmdown.Allocate(BEST_BOARD))
    play.do(2, knockmdown.Allocate((0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0)))
    play.do(3, knockmdown.Allocate((1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1)))
    play.lead(DealIn(late := play.join()))
    play.do(late, knockmdown.Allocate((0, 0, 0, 2, 3, 3, 3, 1, 0, 0, 0)))
    play.lead(SendNote(NOTE, 4))
    play.lead(knockmdown.ShowOdds())
    play.lead(knockmdown.ClosePlacing())
    play.lead(knockmdown.Roll())
    play.lead(knockmdown.EnterThrow("3 4"))
    play.lead(knockmdown.RollEvery(2))
    play.wait(6)
    play.lead(knockmdown.RollToTheEnd())
    play.wait(60)


def whole_workshop():
    play = Watched(6)
    play_survival(play)
    play_knockmdown(play)
    return play


def record_of(play):
    names = {n: NAMES[n - 1] if n <= len(NAMES) else f"Zoë {n}" for n in play.room.seats}
    notes = {entry.seq: NOTE for entry in play.log if isinstance(entry.event, NoteSent)}
    return Record(TITLE, names, notes, play.log)


def stored(play, owner):
    return store(record_of(play), owner)


def page_data(response):
    """What a page hands to its script."""
    script = response.text.partition('<script id="page" type="application/json">')[2]
    return json.loads(script.partition("</script>")[0])
