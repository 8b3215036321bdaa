"""The pairs of features that no random room draws make no sense, and each is refused."""

import pytest

from bank import commands as bank
from bank.pieces import Pieces
from knockmdown import commands as dice
from survival.engine.log import COMMANDS, GameCommand, Role
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.review import archive
from survival.review.archive.reading import read_archive
from survival.rooms.seats.commands import AddBots, DealIn
from survival.rooms.tables.commands import Split
from survival.workshops.agenda import agenda
from survival.workshops.agenda.commands import Next, UseAgenda
from survival.workshops.agenda.steps.round import RoundStep
from tests.play import FACILITATOR, Play
from tests.random_rooms import features
from tests.random_rooms.storage import InMemory
from tests.review.workshop import record_of

REAL = {"real_chips": True, "players": 8}
RECOUNT = bank.Correct(Pieces(red=1))
PROMISE = bank.Propose({2: Pieces(red=1)}, {1: Pieces(red=1)}, promise=True)
NO_PHONE = "Seat 1 is not playing in this round."
ON_PHONES = "This round is played on phones, so the bank keeps its own record."


def start(silos=False, **setup):
    return commands.StartRound("bank", 60, setup, confirmed=True, silos=silos)


# What is asked for in a room of eight at two tables, and why the last of it is refused.
REFUSALS = {
    ("real chips", "silos"): (
        [start(silos=True, **REAL)],
        "A round with real chips cannot be played in silos.",
    ),
    ("real chips", "queue"): (
        [start(queue_seconds=5, **REAL)],
        "With real chips, people queue at the banker, so leave the queue out.",
    ),
    ("real chips", "bots"): (
        [AddBots(1), start(**REAL), DealIn(9)],
        "This round is played with real chips, so no phone takes part.",
    ),
    ("real chips", "rewinds"): (
        [start(**REAL), bank.Rewind()],
        "Real chips cannot be rewound, because the bank knows nobody’s hand.",
    ),
    ("real chips", "promises"): ([start(**REAL), PROMISE], NO_PHONE),
    ("recounts", "promises"): ([start(**REAL), RECOUNT, PROMISE], NO_PHONE),
    ("recounts", "silos"): ([start(silos=True), RECOUNT], ON_PHONES),
    ("recounts", "queue"): ([start(queue_seconds=5), RECOUNT], ON_PHONES),
    ("recounts", "bots"): ([AddBots(1), start(), RECOUNT], ON_PHONES),
    ("recounts", "rewinds"): (
        [start(**REAL), RECOUNT, bank.Rewind()],
        "Real chips cannot be rewound, because the bank knows nobody’s hand.",
    ),
}


def at_two_tables():
    play = Play(8)
    play.lead(Split(2))
    return play


@pytest.mark.parametrize("pair", sorted(map(sorted, features.REFUSED)), ids=" and ".join)
def test_a_pair_that_makes_no_sense_is_refused_in_plain_words(pair):
    (*before, last), why = next(v for key, v in REFUSALS.items() if sorted(key) == pair)
    play = at_two_tables()
    for command in before:
        play.lead(command)
    assert play.refusal(1 if last is PROMISE else FACILITATOR, last) == why


@pytest.mark.parametrize("option", [{"offer_board": True}, {"open_hands": True}], ids=str)
def test_real_chips_refuse_the_other_options_that_need_phones(option):
    assert "no phone can show" in Play(0).refusal(FACILITATOR, start(**option, **REAL))


def test_an_agenda_or_an_archive_that_was_saved_with_such_options_goes_on_without_them():
    play, setup = Play(0), {**REAL, "queue_seconds": 5, "offer_board": True, "open_hands": True}
    play.storage = InMemory()
    step = RoundStep(minutes=5, game="bank", setup=setup)
    play.lead(UseAgenda(agenda.Agenda(title="Saved earlier", steps=(step,))))
    assert "leave the queue out" in play.refusal(FACILITATOR, start(**setup))
    play.lead(Next())
    assert (play.round.started.setup["queue_seconds"], play.state.settings.queue_seconds) == (5, 0)
    assert len(read_archive(archive.write(record_of(play))).entries) == len(play.log)


@pytest.mark.parametrize("game", ["bank", "knockmdown"])
@pytest.mark.parametrize("table", [None, 1])
def test_once_every_table_has_been_stopped_each_command_of_a_game_is_refused(game, table):
    play, chip = at_two_tables(), Pieces(red=1)
    play.lead(commands.StartRound(game, confirmed=True))
    for number in (1, 2):
        play.do(FACILITATOR, commands.CallTime(), table=number)
    sent = [
        *(bank.Record(1), bank.Undo(), RECOUNT, bank.CountSurvivors(1), bank.Hint("pool")),
        *(bank.ShowCounts(), bank.Rewind(), bank.Rescue(), bank.Grant(1, chip), bank.PassOn(1, 2)),
        *(dice.ClosePlacing(), dice.ReopenPlacing(), dice.Roll(), dice.EnterThrow("7")),
        *(dice.UndoThrow(), dice.RollEvery(1), dice.RollToTheEnd(), dice.StopRolling()),
        dice.ShowOdds(),
    ]
    own = [kind for name, kind in COMMANDS.items() if name.startswith(f"{game}.")]
    led = {k for k in own if issubclass(k, GameCommand) and k.sent_by is Role.FACILITATOR}
    assert led <= {*map(type, sent)}
    for command in sent:
        with pytest.raises(Refusal):
            play.do(FACILITATOR, command, table=table)
    if (game, table) == ("bank", None):
        assert play.refusal("banker", bank.Record(1)) == "The round is over."
