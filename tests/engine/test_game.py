"""What the `Game` base class asks of a game, and what it does by itself."""

import json

import pytest

from survival.engine.directory import Directory
from survival.engine.game import GAMES, Debrief, Game, Progress, Start
from survival.engine.log import COMMANDS, EVENTS, GameCommand, GameEvent, Role
from survival.engine.wording import Phrase, Who
from survival.review import report
from survival.review.folding import Folded
from survival.rooms.tables.commands import Split
from tests.play import Play


class Wave(GameCommand, frozen=True):
    sent_by = Role.PLAYER


class Waved(GameEvent, frozen=True):
    seat: int


class Waving(Game[frozenset[int]]):
    """It has only the abstract members. Its state is those who have yet to wave."""

    name = "waving"
    title = Phrase("Waving")

    def start(self, setup, seats, seconds, rng):
        return Start({})

    def opening(self, settings, seats):
        return frozenset(seats)

    def decide(self, state, command, at, rng):
        return [Waved(at.actor)]

    def apply(self, state, event, at):
        return state - {event.seat}

    def is_over(self, state):
        return not state

    def results(self, state):
        return {"still": sorted(state)}

    def room_view(self, state, role):
        return {"waiting": len(state)}

    def seat_view(self, state, seat):
        return {"waved": seat not in state}

    def debrief(self, history):
        return Debrief(full={}, public={"players": history.round.size}, stories={})

    def sentence(self, event, started):
        return Phrase("{name} waved.", name=Who(event.seat))

    def involved(self, event):
        return [event.seat]

    def headline(self, results, players):
        return Phrase("{count} waved.", count=players - len(results["still"]))

    def bot_moves(self, seen, rng):
        return None

    def progress(self, view):
        return Progress(1 / (1 + view["waiting"]), "")


@pytest.fixture
def waving(monkeypatch):
    """Registered for one test, because other tests go through every game, command and event."""
    monkeypatch.setitem(GAMES, "waving", Waving())
    for known, struct, kind in ((COMMANDS, Wave, "waving.wave"), (EVENTS, Waved, "waving.waved")):
        monkeypatch.setattr(struct, "kind", kind, raising=False)
        monkeypatch.setitem(known, kind, struct)


def test_a_misspelt_member_is_an_error_and_not_a_feature_that_is_off():
    with pytest.raises(TypeError, match="is_ovre is no member of Waving"):

        class Careless(Waving):
            def is_ovre(self, state):
                return True


def test_a_game_that_lacks_an_abstract_member_cannot_be_made():
    class Idle(Game[None]):
        name = "idle"

    with pytest.raises(TypeError, match="apply"):
        Idle()


def test_a_game_with_only_the_abstract_members_is_played_and_reported_on(waving):
    play = Play(2).start("waving")
    play.do(1, Wave())
    assert (play.sees(1)["view"], play.sees(2)["view"]) == ({"waved": True}, {"waved": False})
    play.do(2, Wave())
    assert play.round.ended.reason == "finished"

    [chapter] = json.loads(report.build(Folded(play.log), Directory()))
    assert (chapter["game"], chapter["debrief"]) == ("waving", {"players": 2})
    assert chapter["headline"]["values"] == {"count": 2}
    assert [who["seat"] for who, _ in chapter["named"]["results"]] == [1, 2]


def test_it_is_ranked_at_tables_by_its_progress(waving):
    play = Play(4)
    play.lead(Split(2))
    play.start("waving")
    play.do(min(play.room.round.table(2).players), Wave())
    rows = play.sees(Role.FACILITATOR)["round"]["standings"]["rows"]
    assert [row["progress"] for row in rows] == [0.333, 0.5]
