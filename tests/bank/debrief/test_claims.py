"""Whatever was played, all that Survival says about it is true."""

from contextlib import contextmanager, suppress
from unittest.mock import patch

from msgspec.structs import replace

from bank.debrief import summary
from bank.solver import advice, general
from survival.engine import searches
from survival.engine.log import Role
from survival.review.folding import Folded
from tests.bank.debrief.conditions.captions import about_captions, wrong_figures
from tests.bank.debrief.conditions.film import wrong_frames
from tests.bank.debrief.conditions.report import about_rounds
from tests.bank.debrief.conditions.stories import about_people
from tests.bank.debrief.conditions.trust import wrong_trust
from tests.bank.debrief.conditions.turning_points import misplaced
from tests.bank.debrief.facts import Facts, TooHard, lines_of
from tests.bank.debrief.hard_rooms import PUZZLED, HardToTell, Puzzled, Trusting
from tests.random_rooms.playing import PLANS, RandomRoom

ROOMS = [*((RandomRoom, seed) for seed in range(60)), *((HardToTell, seed) for seed in range(600))]
ROOMS += [(Puzzled, seed) for seed in range(6 * len(PUZZLED))]
ROOMS += [(Trusting, seed) for seed in range(40)]
# The plain search can follow few rounds of the shortcut, so it gets all that are planned.
ROOMS += [(RandomRoom, 5 * n) for n, plan in enumerate(PLANS) if "shortcut" in plan and 5 * n >= 60]


def test_every_sentence_is_true_of_its_round_and_turns_up_in_some_room():
    claims, faults, played, checked = (about_rounds(), about_people(), about_captions()), [], 0, 0
    for kind, seed in ROOMS:
        play = kind(seed)
        played += sum(len(round.tables) for round in ended_rounds(play))
        for where, history, facts in tables(play):
            found = []
            with suppress(TooHard):
                found.extend(faults_in(history, facts, *claims))
                if facts.rules and seed % 4 == 0:
                    with solver_cut_short(finds_a_way=seed % 8 == 0):
                        for each in facts.rounds.values():
                            each.solver_gave_up = True
                        found.extend(faults_in(history, facts, *claims))
                checked += 1
            faults += [f"{kind.__name__}({seed}), {where}: {fault}" for fault in found]
    assert not faults, "\n".join(faults[:40])
    assert checked > 0.9 * played, "The plain search gave up on too many."
    for each in claims:
        each.assert_all_were_said()


def ended_rounds(play):
    return [round for round in play.room.rounds if round.started.game == "bank" and round.ended]


def tables(play):
    """Each game of Survival that the plain search can follow, with the rounds before it."""
    folded, known = Folded(play.log), {}
    for round in ended_rounds(play):
        for table, history in folded.histories(round).items():
            with suppress(TooHard):
                facts = Facts(lines_of(play.log, round.first_seq, table))
                known[history.round.first_seq] = facts
                played = [r for r in (*history.earlier, history.round) if r.game.name == "bank"]
                if all(each.first_seq in known for each in played):
                    facts.rounds = {each.number: known[each.first_seq] for each in played}
                    for each in facts.rounds.values():
                        each.solver_gave_up = False
                    yield f"round {round.number}, table {table}", history, facts


def faults_in(history, facts, rounds, people, captions):
    debrief = history.round.game.debrief(history)
    facts.report, recap = debrief.public, debrief.public.rounds[-1].recap
    if recap.proven and (recap.fewest_exchanges, recap.rule1_ceiling) != (
        facts.deal.left,
        facts.ceiling(),
    ):
        yield f"These are not the figures of the deal as dealt: {recap}"
    yield from (f"Misdated: {point.label}" for point in misplaced(facts))
    yield from wrong_frames(facts)
    yield from wrong_figures(facts, debrief.full)
    yield from wrong_trust(facts, debrief, history.round.game.seat_results(history, debrief))
    nodes = debrief.full.network.nodes if debrief.full.network else ()
    facts.circles = {node.who.seat: node.circle for node in nodes}
    for report in (debrief.public, debrief.full):
        yield from rounds.faults(replace(report, slides=[], tallies=[], rounds=[]), facts)
    wall = history.round.game.room_view(history.round.state, Role.PROJECTOR)
    yield from captions.faults([debrief.public.tallies, wall.ending], facts)
    for row in debrief.public.rounds:
        yield from captions.faults(row, facts.rounds[row.number])
    for facts.seat, story in debrief.stories.items():
        yield from people.faults(summary.story(story), facts)


@contextmanager
def solver_cut_short(finds_a_way):
    """As with a rulebook that is too hard: it proves no play shortest, or decides nothing."""

    def hurried(at):
        moves = finds_a_way and general.solve(*at).moves
        return general.Verdict(True, moves) if moves else general.Verdict(None)

    with patch.object(advice, "_solve", searches.Slow(hurried)):
        yield
