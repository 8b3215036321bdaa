"""Whatever arrives, the answer is an event or a refusal: no traceback, and no change of state."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survival.engine.game import GAMES
from survival.engine.log import COMMANDS, Role
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.rooms.live.viewers import Viewer
from survival.rooms.transport import protocol
from tests.play import Play

WORDS = [
    *("red", "blue", "yellow", "joker", "domino", "1", "2", "0", "9", "deal", "level", "chips"),
    *("custom", "fit", "move", "dead_end", "seat", "projector", "weights", "tokens", "dice", "2d6"),
    *GAMES,
]
small = st.integers(-1, 6)
scalars = st.one_of(
    small,
    small,
    st.sampled_from(WORDS),
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.text(),
)
anything = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=11) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3)
    ),
    max_leaves=12,
)
hands = st.dictionaries(st.sampled_from("0129"), st.dictionaries(st.sampled_from(WORDS[:5]), small))


@st.composite
def messages(draw):
    """Close enough to the real thing to get past the first checks, often."""
    kind = draw(st.sampled_from(sorted(COMMANDS)))
    data = {
        name: draw(st.one_of(small, small, scalars, hands, anything))
        for name in COMMANDS[kind].__struct_fields__
        if draw(st.integers(0, 5))
    }
    return {"id": "a", "type": kind, "round": draw(st.sampled_from([1, 1, 1, 0, 2])), "data": data}


def attempt(play, viewer, text):
    """`Play.do` itself proves that a refusal leaves the state alone."""
    with suppress(Refusal):
        request = protocol.request_of(protocol.parse(text), viewer)
        play.do(request.actor, request.command, round=request.round, take=request.take)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=150)
@given(
    st.sampled_from([None, commands.Pause(), commands.CallTime()]), st.lists(messages(), max_size=6)
)
def test_malformed_and_out_of_turn_commands_are_only_ever_refused(game, first, sent):
    play = Play(4).start(game)
    if first:
        play.lead(first)
    for message in sent:
        by_player = COMMANDS[message["type"]].sent_by is Role.PLAYER
        viewer = Viewer(Role.PLAYER, 1) if by_player else Viewer(Role.FACILITATOR)
        attempt(play, viewer, json.dumps(message))
    started = sum(entry.event.kind == "round.started" for entry in play.log)
    roles = (Role.FACILITATOR, Role.PROJECTOR, Role.PLAYER)
    assert [play.sees(role)["round"]["number"] for role in roles] == [started] * 3


@given(st.text(st.characters() | st.sampled_from('{}[]",:\\')) | anything.map(json.dumps))
def test_text_that_is_no_command_changes_nothing(text):
    play = Play(1)
    before = play.room
    attempt(play, Viewer(Role.FACILITATOR), text)
    assert play.room is before
