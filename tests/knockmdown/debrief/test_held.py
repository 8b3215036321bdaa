"""The reveal, held back over several rounds."""

import json
import re
from random import Random
from unittest.mock import patch

import pytest

from knockmdown import commands
from knockmdown.debrief import best
from knockmdown.solver import scoring
from survival.engine import screens
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from survival.review import folding
from survival.rooms.links.commands import CreateLink
from survival.rooms.store import explained
from survival.rooms.tables.commands import Split
from survival.workshops.agenda import shipped
from survival.workshops.agenda.commands import Back, Jump, Next
from survival.workshops.agenda.steps.debrief import DebriefStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.slide import SlideStep
from survival.workshops.slides.commands import WriteSlide
from tests.group import Group
from tests.knockmdown.table import ALL_ON_SEVEN, OPTIMUM, place, roll_to_the_end
from tests.play import FACILITATOR, Play

MIDDLE = (0, 0, 0, 0, 4, 4, 4, 0, 0, 0, 0)
BOARDS = (ALL_ON_SEVEN, MIDDLE, (1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1))
HELD = room.StartRound("knockmdown", setup={"reveal": "held"})


def race(group, boards=BOARDS):
    for seat, board in enumerate(boards, 1):
        group.do(seat, commands.Allocate(board))
    group.lead(commands.ClosePlacing())
    for throw in Random(1).choices(range(2, 13), k=30):
        group.lead(commands.EnterThrow(str(throw)))
    group.lead(room.CallTime())


def all_that_is_shared(group):
    """Whatever a phone, the projector, the shared link or a participant's page can be sent."""
    folding._kept.clear()
    explained._kept.clear()
    folded, seats = folding.of(group.room), group.secrets
    debriefs = [each for round in folded.state.rounds for each in folded.debriefs(round).values()]
    link = group.room.links.get(kind="share").token
    pages = [
        group.phone(seat).get(f"/join/{group.room.code}/page/?download").text for seat in seats
    ]
    return repr(
        [
            [screens.encode((each.public, each.stories), group.snapshot) for each in debriefs],
            [group.sees(who) for who in (*seats, Role.PLAYER, Role.PROJECTOR)],
            group.sees(Role.PLAYER, with_slides=True),
            group.phone(1).get(f"/shared/{link}/").context["page"],
            group.scores(),
            pages,
        ]
    )


def in_a_world_with_another_optimum(group):
    other = {"attribute": "optima", "return_value": [MIDDLE]}
    with patch.object(scoring, **other), patch.object(best, **other):
        return all_that_is_shared(group)


def without_addresses(text):
    return re.sub(r" at 0x\w+", "", text)


def test_nothing_that_is_shared_before_the_reveal_depends_on_the_optimum(fran):
    earlier = Group(fran, people=3)
    earlier.lead(room.StartRound("knockmdown"))
    race(earlier)
    group = Group(fran, people=3)
    group.lead(CreateLink("share"))
    for start in (HELD, HELD, room.StartRound("knockmdown")):
        group.lead(start)
        race(group)
        group.lead(room.ShowSlide(0), WriteSlide(purpose="farewell"))
        shared = without_addresses(all_that_is_shared(group))
        assert shared == without_addresses(in_a_world_with_another_optimum(group))
        # Nor does any of it describe the optimum in words, or hold a field of the reveal.
        assert not re.search("optimum.:|slowest pile|expected|fewest_|percent_above|ghost", shared)
    group.lead(commands.Reveal())
    shared = without_addresses(all_that_is_shared(group))
    assert shared != without_addresses(in_a_world_with_another_optimum(group))
    assert "31.92" in shared


async def test_no_frame_to_a_phone_or_the_projector_holds_the_optimum_before_the_reveal(site):
    code = site.new_room()
    lead, frames = await site.lead(code), []
    key = next(link["token"] for link in lead.view["room"]["links"] if link["kind"] == "projector")
    phone = await site.open(f"/live/{code}/?slides=1", site.new_seat(code, "Ana")["token"])
    wall = await site.open(f"/live/{code}/?role=projector&key={key}", "")
    phone.on_frame = wall.on_frame = lambda frame, _: frames.append(json.dumps(frame))
    await lead.perform(HELD)
    for screen in (lead, phone):
        await screen.until(lambda view: view["room"]["round"])
    await phone.perform(commands.Allocate(ALL_ON_SEVEN))
    for command in (commands.ClosePlacing(), commands.Roll(), room.CallTime(), room.ShowSlide(0)):
        assert (await lead.perform(command))["ok"]
    await phone.until(lambda view: "wall" in (view["debrief"] or {}))
    await wall.until(lambda view: view["debrief"])
    assert not re.search(r"optim|expected|fewest_|31\.9", "".join(frames))

    assert (await lead.ask("knockmdown.reveal"))["ok"]
    await phone.until(lambda view: "score" in str(view["debrief"]))
    await wall.until(lambda view: "optimum" in str(view["debrief"]))
    assert wall.view["debrief"]["view"]["fewest_rolls"] == pytest.approx(31.921907547)
    for screen in (lead, phone, wall):
        await screen.close()


def test_afterwards_each_pupil_has_their_boards_from_try_to_try_at_any_table():
    play = Play(2)
    play.lead(Split(2))
    for board in (ALL_ON_SEVEN, MIDDLE, OPTIMUM):
        roll_to_the_end(place(play.start("knockmdown", reveal="held"), board, MIDDLE))
    table = play.room.seats[1].table
    assert [each.board for each in play.debrief(table).stories[1].tries] == [
        ALL_ON_SEVEN,
        MIDDLE,
        OPTIMUM,
    ]
    play.lead(commands.Reveal())
    story = play.debrief(table).stories[1]
    assert story.progress[1] == pytest.approx(100 * (72 / 31.921907547 - 1))
    assert story.progress[1] > story.progress[2] > story.progress[3] == 0
    assert play.refusal(FACILITATOR, commands.Reveal()) == "Nothing is being held back."
    assert not play.start("knockmdown").round.held


def test_the_reveal_reaches_held_rounds_while_another_game_is_played():
    play = roll_to_the_end(place(Play(1).start("knockmdown", reveal="held"), MIDDLE))
    assert not play.start("bank").round.held
    play.lead(commands.Reveal())
    assert (play.room.held_games(), play.round.ended) == ([], None)


def test_the_lesson_holds_the_optimum_for_three_rounds_and_only_its_own_step_reveals_it(fran):
    group, seen = Group(fran, people=3), []
    group.follow(shipped.AGENDAS["probability"]())
    while (plan := group.sees(Role.FACILITATOR)["agenda"])["next"]:
        warned = plan["steps"][plan["next"]["step"]]["jump"] == "reveals"
        was_held = group.state.held_games()
        group.lead(Next())
        assert warned == bool(was_held and not group.state.held_games())
        if group.state.open_round:
            race(group)
        seen.append(
            (len(group.state.rounds), group.state.held_games(), group.sees()["slide_topic"])
        )
    assert (3, [], "optimum") in seen
    assert {topic for rounds, held, topic in seen if held} == {
        None,
        "rolls",
        "average",
        "odds",
        "long_run",
    }
    assert all(held for rounds, held, _ in seen if rounds in (1, 2))


def test_going_back_in_an_agenda_never_reveals(fran):
    group = Group(fran, people=3)
    round = RoundStep(minutes=1, game="knockmdown", setup={"reveal": "held"})
    reveal = DebriefStep(minutes=1, slides=("optimum",), reveal=True)
    group.follow(round, reveal, SlideStep(minutes=1, title="The end"))
    group.lead(Next())
    race(group)
    group.lead(Jump(step=2), Back())
    assert group.state.held_games() == ["knockmdown"]


def test_odds_are_counted_in_ways_only_when_they_are_shown_and_whole():
    def dice(play):
        return play.sees(Role.PLAYER)["round"]["view"]["dice"]

    play = Play(1).start("knockmdown", odds_as="grid")
    assert dice(play)["ways"] is None
    play.lead(commands.ShowOdds())
    assert (dice(play)["ways"], dice(play)["odds_as"]) == (
        [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
        "grid",
    )
    play.lead(commands.ShowOdds(odds_as="ways"))
    assert dice(play)["odds_as"] == "ways"
    assert dice(Play(1).start("knockmdown", weights="0.3 0.7", odds_shown=True))["ways"] is None


def test_the_long_run_is_one_series_that_nears_the_odds_and_is_the_same_each_time():
    play = roll_to_the_end(place(Play(1).start("knockmdown"), MIDDLE))
    series = play.debrief().public.long_run
    assert [(rolls, sum(hits)) for rolls, hits in series] == [
        (10, 10),
        (100, 100),
        (10_000, 10_000),
    ]
    assert all(a <= b <= c for a, b, c in zip(*(hits for _, hits in series), strict=True))
    odds = [(6 - abs(total - 7)) / 36 for total in range(2, 13)]
    assert [hits / 10_000 for hits in series[2][1]] == pytest.approx(odds, abs=0.015)
    assert play.debrief().public.long_run == series


@pytest.mark.parametrize("called_off", [False, True])
def test_a_pupil_with_no_board_in_the_last_round_gets_their_earlier_ones_and_the_best(called_off):
    play = Play(2)
    for board in (ALL_ON_SEVEN, MIDDLE):
        roll_to_the_end(place(play.start("knockmdown", reveal="held"), MIDDLE, board))
    play.start("knockmdown")
    play.lead(room.CallTime()) if called_off else roll_to_the_end(place(play, OPTIMUM))
    assert [each.round for each in play.debrief().stories[2].tries] == [1, 2]
    play.lead(commands.Reveal())
    story = play.debrief().stories[2]
    assert [each.board for each in story.tries] == [ALL_ON_SEVEN, MIDDLE]
    assert (story.score.board, story.score.nearest_optimum) == (MIDDLE, OPTIMUM)
    assert story.needs[0] == pytest.approx(72)


def test_a_board_that_was_locked_in_before_the_last_round_was_called_off_is_the_last_try():
    play = roll_to_the_end(place(Play(1).start("knockmdown", reveal="held"), ALL_ON_SEVEN))
    play.start("knockmdown").do(1, commands.Allocate(OPTIMUM))
    play.lead(room.CallTime())
    play.lead(commands.Reveal())
    assert play.debrief().stories[1].needs == pytest.approx([72, 31.921907547])
