"""A feature needs nothing outside its own folder, and nothing belongs to no feature."""

import sys
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from survival.engine import screens
from survival.engine.directory import Directory
from survival.engine.feature import FEATURES, Feature, RoomCommand, RoomEvent, register
from survival.engine.fold import fold
from survival.engine.game import GAMES
from survival.engine.log import COMMANDS, EVENTS, Role
from survival.engine.parts import Part
from survival.engine.views import ForEveryone, ForFacilitator, ForSeat
from survival.engine.wording import Phrase, Refusal
from survival.people.privacy.commands import SetNotice
from survival.review import archive, logbook
from survival.review.archive import record
from survival.review.archive.reading import read_archive
from survival.review.folding import Folded
from survival.rooms.live.viewers import Viewer
from survival.rooms.transport import protocol
from survival.workshops.agenda.steps.welcome import WelcomeStep
from survival.workshops.questions.commands import Ask
from survival.workshops.slides.commands import WriteSlide
from survival.workshops.themes import commands as themes
from tests.play import FACILITATOR, Play
from tests.review.workshop import record_of


@pytest.fixture
def install():
    """Registers a feature with these views. No other test hears of it, or of its classes."""
    usual = FEATURES.copy()

    def with_views(*views):
        register(Feature(commands=sys.modules[__name__], views=views))
        screens.joined.cache_clear()

    with patch.dict(COMMANDS), patch.dict(EVENTS):
        yield with_views
    FEATURES[:] = usual
    screens.joined.cache_clear()


@pytest.fixture
def lights(install):
    """A whole feature: the facilitator dims the lights."""

    class Lights(Part, frozen=True):
        dimmed: bool = False

    class Dimmed(RoomEvent, frozen=True):
        kind = "lights.dimmed"
        dimmed: bool

        def apply(self, room, entry):
            if Lights.of(room).dimmed == self.dimmed:
                raise Refusal("They are like that already.")
            return room.with_part(Lights(self.dimmed))

        def sentence(self, text):
            return Phrase("The lights went down." if self.dimmed else "The lights came up.")

    class Dim(RoomCommand, frozen=True):
        kind = "lights.dim"
        dimmed: bool = True

        def decide(self, room, request, rng):
            return [Dimmed(self.dimmed)]

    class LightsView(ForEveryone):
        dimmed: bool

        @classmethod
        def of(cls, snapshot, onlooker):
            return cls(dimmed=Lights.of(snapshot.state).dimmed)

    install(LightsView)
    return SimpleNamespace(Dim=Dim)


def test_its_command_changes_every_screen_and_its_event_has_the_last_word(lights):
    def dimmed():
        return [
            play.sees(role)["dimmed"] for role in (Role.PLAYER, Role.PROJECTOR, Role.FACILITATOR)
        ]

    play = Play(1)
    assert dimmed() == [False] * 3
    play.lead(lights.Dim())
    assert dimmed() == [True] * 3
    assert "dimmed" not in play.sees(1)
    assert play.refusal(FACILITATOR, lights.Dim()) == "They are like that already."


def test_its_command_arrives_over_the_network_from_a_facilitator_only(lights):
    message = protocol.parse('{"id": "a", "type": "lights.dim", "data": {"dimmed": false}}')
    assert protocol.request_of(message, Viewer(Role.FACILITATOR)).command == lights.Dim(False)
    with pytest.raises(Refusal, match="may not"):
        protocol.request_of(message, Viewer(Role.PLAYER, 1))


def test_its_event_is_told_in_the_log_and_comes_back_from_an_archive(lights):
    play = Play(0)
    for dimmed in (True, False):
        play.lead(lights.Dim(dimmed))
    told = [logbook.line(placed, Directory()).text for placed in Folded(play.log).log]
    assert told == ["The lights went down.", "The lights came up."]
    assert fold(read_archive(archive.write(record_of(play))).entries) == play.room


def test_two_features_may_give_the_same_field_only_to_different_audiences(lights, install):
    class OwnLamp(ForSeat):
        dimmed: bool

        @classmethod
        def of(cls, snapshot, seat, device_key):
            return cls(dimmed=True)

    class Switchboard(ForFacilitator):
        dimmed: bool

    install(OwnLamp, Switchboard)
    play = Play(1)
    assert (play.sees(1)["dimmed"], play.sees(Role.PROJECTOR)["dimmed"]) == (True, False)
    with pytest.raises(TypeError, match="Two features give FacilitatorView the same field"):
        play.sees(Role.FACILITATOR)


def test_every_event_that_has_a_wording_reads_it_from_an_archive(group):
    group.follow(WelcomeStep(minutes=1))
    group.lead(WriteSlide("Hello"), Ask("text", "Why?"), SetNotice("We keep names."))
    group.ask_and_close("text", "What next?", named=True, answers=["Listen"])
    (card,) = group.sees(Role.FACILITATOR)["inbox"]["waiting"]["cards"]
    group.lead(themes.Group(2, (card["id"],), "Listening"))
    read = read_archive(archive.write(record.of(group.room)))
    assert read.wordings == group.snapshot.directory.wordings
    assert {type(read.entries[seq - 1].event) for seq in read.wordings} == {
        event for event in EVENTS.values() if issubclass(event, RoomEvent) and event.has_wording
    }


def test_every_command_lives_in_the_folder_of_a_registered_feature_or_of_a_game():
    homes = {feature.commands.__package__ for feature in FEATURES} | GAMES.keys()
    folders = tuple(f"{home}." for home in homes)
    assert [each for each in COMMANDS.values() if not each.__module__.startswith(folders)] == []
