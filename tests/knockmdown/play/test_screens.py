import json

from knockmdown import commands
from survival.engine.draft import Draft
from survival.engine.log import Request, Role
from tests.knockmdown.table import MIRROR, OPTIMUM, placing, racing, shared, throw
from tests.play import FACILITATOR

# Boards that no count of rolls is likely to pass through.
BOARDS = {1: (5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7), 2: (0, 8, 0, 0, 0, 0, 0, 0, 0, 4, 0)}


def test_no_frame_holds_the_optimum_or_another_players_board_before_the_reveal():
    play = placing(2, dice="2d6", odds_shown=True)
    frames = {1: "", 2: "", Role.PLAYER: "", Role.PROJECTOR: ""}
    moves = [(seat, commands.Allocate(board)) for seat, board in BOARDS.items()]
    moves += [(FACILITATOR, commands.ClosePlacing()), *[(FACILITATOR, commands.Roll())] * 30]
    for move in moves:
        play.do(*move)
        for screen in frames:
            frames[screen] += json.dumps(play.sees(screen))
    for screen, seen in frames.items():
        for board in (OPTIMUM, MIRROR, *BOARDS.values()):
            assert (json.dumps(board) in seen) == (board == BOARDS.get(screen))


def test_looking_a_player_up_tells_nothing_of_their_board():
    play = racing((1, 2), (0, 3))
    assert play.round.game.listing(play.state, 2) is None


def test_the_odds_reach_phones_and_the_projector_only_while_they_are_shown():
    play = placing(weights="137 863", tokens=3)
    for role in Role.PLAYER, Role.PROJECTOR:
        assert "137" not in json.dumps(play.sees(role))
    play.lead(commands.ShowOdds())
    for role in Role.PLAYER, Role.PROJECTOR:
        assert shared(play, role)["dice"]["chances"] == [0.137, 0.863]
    play.lead(commands.ShowOdds(False))
    assert shared(play, Role.PLAYER)["dice"]["chances"] is None


def test_what_phones_share_does_not_grow_with_the_room():
    small, large = (throw(racing(*[(1, 2)] * players), 2, 1) for players in (2, 200))
    assert {**shared(small, Role.PLAYER), "boards": 200} == shared(large, Role.PLAYER)


def test_a_roll_is_personal_news_only_to_those_whose_board_it_clears():
    draft, told = Draft(racing((0, 3), (3, 0)).room, None), []
    for id in "abc":
        draft.perform(Request(FACILITATOR, commands.EnterThrow("2"), id, 1), 0)
        told.append(set(draft.concerned))
    assert told == [set(), set(), {1}]


def test_the_projector_names_those_in_front_and_counts_the_rest():
    view = shared(throw(racing(*[(3, 0)] * 6, *[(0, 3)] * 2), 2), Role.PROJECTOR)
    assert [runner["who"]["seat"] for runner in view["leaders"]] == [7, 8]
    assert (view["tied"], view["pack"]) == (0, [[2, 2], [3, 6]])
