"""Survival's results, and which table came first, are true of the raw log wherever they stand."""

import json
from fractions import Fraction

from bank import commands as bank
from bank.phones import coach
from knockmdown import commands as dice
from survival.engine.directory import Directory
from survival.engine.log import Role
from survival.engine.rounds import commands, standings
from survival.review import comparing, report
from survival.review.folding import Folded
from survival.rooms.seats.commands import RemoveMany
from survival.rooms.tables.commands import Split
from tests.bank.debrief.facts import Facts, lines_of
from tests.bank.debrief.hard_rooms import HardToTell
from tests.play import Play
from tests.random_rooms.claims import Claims
from tests.random_rooms.playing import RandomRoom


class Unsolved(Facts):
    """Who survived is known without a search."""

    def fewest(self, pool, players):
        return None


def totals(tables):
    return sum(table.survivors for table in tables), sum(table.players for table in tables)


RESULTS = {
    "The survivors have not been counted.": lambda tables, _: tables[0].survivors is None,
    "Everyone had left before the round ended.": lambda tables, _: not totals(tables)[1],
    "{survivors} of {players} survived.": lambda tables, said: (
        said.players > 0 and (said.survivors, said.players) == totals(tables)
    ),
}


def leaders(tables):
    """Those with the largest share of survivors. Among winners, speed then decides."""
    shares = {n: Fraction(t.survivors, t.players) if t.players else -1 for n, t in tables.items()}
    return {number for number, share in shares.items() if share == max(shares.values())}


def led_by(tables, count):
    ahead = leaders(tables)
    return count <= len(ahead) if tables[min(ahead)].won else count == len(ahead)


PLACES = {
    "No table was ahead of another.": lambda tables, _: led_by(tables, len(tables)),
    "{table} came first.": lambda tables, said: (
        len(tables) > 1 and led_by(tables, 1) and said.table.number in leaders(tables)
    ),
    "{count} table came first.": lambda tables, said: (
        1 < said.count < len(tables) and led_by(tables, said.count)
    ),
}


def first_place(round):
    return report.first_place(standings.of(round, Role.PROJECTOR, True, Directory()).rows)


def at_three_tables(game, **setup):
    play = Play(12)
    play.lead(Split(3))
    play.start(game, **setup)
    return play


def with_a_deserted_table(ahead=()):
    play = at_three_tables("bank", deal={"level": "easy"})
    for table in ahead:
        best = coach.next_trade(play.room.round.tables[table].state)
        first, *others = best.gives
        play.do(first, bank.Propose(best.gives, best.gets, best.rule))
        for seat in others:
            play.do(seat, bank.Accept(play.room.round.tables[table].state.last_offer))
    play.lead(RemoveMany(tuple(play.room.round.tables[1].players)))
    play.lead(commands.CallTime())
    return play


def test_each_result_of_survival_and_its_first_table_are_told_as_they_were():
    results, places = Claims(RESULTS), Claims(PLACES)
    rooms = *map(RandomRoom, range(18)), *map(HardToTell, range(20)), with_a_deserted_table((2, 3))
    for play in rooms:
        folded, played = Folded(play.log), {}
        for round in (r for r in play.room.rounds if r.started.game == "bank" and r.ended):
            tables = {n: Unsolved(lines_of(play.log, round.first_seq, n)) for n in round.tables}
            played[round.number] = [*tables.values()]
            # This is what a prediction is set beside.
            outcome = round.outcome()
            results.check(outcome.words, played[round.number])
            if round.is_split:
                places.check(first_place(round), tables)
        for chapter in json.loads(headlines(folded)):
            if chapter["game"] == "bank":
                results.check(chapter["headline"], played[chapter["number"]])
        for progress in (p for p in comparing.progress(play.room) if p.game == "bank"):
            for each in progress.tries:
                survivors, players = totals(played[each.round])
                assert each.percent == 100 * survivors / players
                results.check(each.result, played[each.round])
    results.assert_all_were_said()
    places.assert_all_were_said()


def test_tables_where_nobody_is_safe_do_not_share_first_place_ahead_of_an_empty_one():
    assert first_place(with_a_deserted_table().room.round) is None


def headlines(folded):
    return report.build(folded, report.nameless(folded), full=False, explained=False)


def test_a_table_that_was_stopped_early_does_not_come_first_in_a_race():
    play = at_three_tables("knockmdown", dice="2d6", tokens=2)
    for seat in play.room.seats:
        play.do(seat, dice.Allocate((2, *[0] * 10)))
    play.do("facilitator", commands.CallTime(), table=1)
    play.lead(dice.ClosePlacing())
    play.lead(dice.Roll())
    play.do("facilitator", commands.CallTime(), table=2)
    play.lead(dice.RollToTheEnd())
    play.wait(600)
    rows = standings.of(play.room.round, Role.PROJECTOR, True, Directory()).rows
    assert (bool(play.room.round.ended), rows[0].place) == (True, 3)
    assert first_place(play.room.round) is None
