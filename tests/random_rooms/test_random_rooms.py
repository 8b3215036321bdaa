"""Whatever was played, every screen can be drawn, keeps its secrets, and adds up."""

import json
import re
from collections import Counter
from contextlib import suppress
from functools import cache, partial
from io import BytesIO
from itertools import islice

import openpyxl
import pytest
from msgspec.structs import asdict, replace

from bank.pieces import Pieces
from knockmdown.debrief.held import Happened
from survival.engine import screens
from survival.engine.log import EVENTS, GameEvent, Role
from survival.engine.rounds import screens as round_screens
from survival.engine.snapshot import Snapshot
from survival.review import answers, archive, logbook, people, replay, report
from survival.review.archive.reading import read_archive
from survival.review.dates import EPOCH
from survival.review.exports import sheets, spreadsheets
from survival.review.folding import Folded
from survival.review.sponsor import report as sponsor_report
from survival.review.sponsor.logos import Logos
from survival.review.sponsor.reading import Reading
from survival.review.tidy import rows
from survival.review.tidy.columns import SHEETS
from survival.review.tidy.schema import Schema
from tests.bank.debrief.conditions.trust import figures
from tests.bank.debrief.facts import Facts, TooHard, lines_of
from tests.bank.reference import rule1_ceiling
from tests.bank.solver.plain_search import GAVE_UP
from tests.random_rooms import features, reference
from tests.random_rooms.playing import PLANS, RandomRoom
from tests.review.deck.opened import drawn, overflowing, titles
from tests.review.workshop import record_of

ROOMS = 300
seeds = pytest.mark.parametrize("first", range(0, ROOMS, 50))
room_of = cache(RandomRoom)


def rooms(first):
    for seed in range(first, first + 50):
        print("Seed", seed)
        yield room_of(seed), Folded(room_of(seed).log)


def archived(play):
    given = answers.by_event(play.log, Snapshot(play.room, play.directory))
    typed = {"wordings": play.directory.wordings, "answers": {n: a for n, (_, a) in given.items()}}
    typed["said"] = play.directory.said
    on_the_list = list(people.as_of(play.room, people.RoomList.of(play.directory).people))
    return replace(record_of(play), **typed, people=on_the_list, groups=play.directory.groups)


def as_seen(directory, state, who, table=None, seated=None):
    # Only a replay draws a round whose tables are still starting, and it has no agenda.
    starting = who is Role.FACILITATOR and state.round and not state.round.all_started
    snapshot = Snapshot(state) if starting else Snapshot(state, directory)
    if isinstance(who, Role):
        return screens.encode(
            screens.room_view(snapshot, who, table=table, seated=seated), snapshot
        )
    views = screens.seat_view(snapshot, who), round_screens.seat_history(snapshot, who)
    return screens.encode(views, snapshot)


def with_other_secrets(state, keeping=None):
    """The same room, but for what only the facilitator and the seat `keeping` may know."""
    tables = {
        n: replace(table, state=disguised(table, keeping))
        for n, table in state.round.tables.items()
    }
    return replace(state, round=replace(state.round, tables=tables))


def disguised(table, keeping):
    game = table.state
    if table.is_over:  # Its result is on the wall.
        return game
    if table.started.game == "bank":
        pool = game.pool if game.settings.pooled_counts else Pieces(red=99)
        settings = replace(game.settings, chips=(9, 9, 9), difficulty="other")
        if game.settings.real_chips:  # The wall counts dominoes, as it cannot count who is safe.
            return replace(game, pool=replace(pool, domino=game.pool.domino), settings=settings)
        players = {
            seat: p if seat == keeping else replace(p, hand=Pieces(9, 0, 0, 0, p.hand.domino))
            for seat, p in game.players.items()
        }
        game = replace(game, players=players, pool=pool, settings=settings, dead_end=None, feed=())
    else:
        boards = {s: b if s == keeping else (*b[1:], b[0]) for s, b in game.boards.items()}
        dice = (
            game.dice
            if game.settings.odds_shown
            else replace(game.dice, weights=game.dice.weights[::-1])
        )
        # Once the race is on, the wall shows how many tokens each board has left.
        game = replace(game, dice=dice, boards=boards if keeping or game.placing else game.boards)
    return game


@seeds
def test_every_position_is_drawn_for_every_role_and_depends_on_no_secret(first):
    for play, folded in rooms(first):
        seen = partial(as_seen, play.directory)
        for state in folded.states(range(1, play.room.seq + 1)):
            assert len(json.loads(seen(state, Role.FACILITATOR))["roster"]) == len(state.seats)
            if state.round is None:
                continue
            other = with_other_secrets(state)
            assert seen(state, Role.PROJECTOR) == seen(other, Role.PROJECTOR)
            for seat in state.seats:
                assert seen(state, seat) == seen(with_other_secrets(state, seat), seat)
            for number, table in state.round.tables.items():
                opened = json.loads(seen(state, Role.FACILITATOR, number))["round"]
                assert opened["number"] == state.round.number
                # A phone is sent the same if there is no other table at all.
                alone = replace(
                    other, round=replace(other.round, tables={number: other.round.tables[number]})
                )
                assert seen(state, Role.PLAYER, number) == seen(alone, Role.PLAYER, number)
                assert table.clock == state.round.clock


@seeds
def test_the_report_the_replay_the_log_and_the_exports_are_built_and_the_archive_imports(first):
    for play, folded in rooms(first):
        chapters = json.loads(report.build(folded, play.directory))
        assert len(chapters) == len(play.room.rounds)
        assert all(part["named"] for chapter in chapters for part in chapter["tables"] or [chapter])
        for round in play.room.rounds:
            span, times = replay.seqs(folded, round), replay.timeline(folded, round).times
            assert len(replay.positions(folded, play.directory, round, span)) == len(span)
            assert times == sorted(times)
        assert all(logbook.line(placed, play.directory).text for placed in folded.log)
        for seat in play.room.seats:
            assert logbook.select(folded, None, seat, "")
        made = {
            name: make(folded, play.directory) for name, (_, make) in sheets.available().items()
        }
        made = {name: sheets.Sheet(each.columns, [*each.rows]) for name, each in made.items()}
        assert len(spreadsheets.as_csv(made["events"]).splitlines()) == len(play.log) + 1
        erased = {entry.event.seat for entry in play.log if entry.event.kind == "seat.erased"}
        assert not any(id for seat, _, id, *_ in made["people"].rows if seat in erased)
        if play.room.seq % 10 == 0:
            workbook = BytesIO(spreadsheets.as_xlsx(made))
            assert openpyxl.load_workbook(workbook, read_only=True).sheetnames == [*made]
        check_that_every_seats_transfers_add_up_to_its_hand(play, folded)
        imported = read_archive(written := archive.write(archived(play)))
        assert Folded(imported.entries).state == play.room
        assert archive.write(imported) == written


def check_that_every_seats_transfers_add_up_to_its_hand(play, folded):
    """With real chips, the group's add up to the pool."""
    made = {
        name: list(make(folded, play.directory, Schema(SHEETS[name].columns)))
        for name, make in rows.BY_SHEET.items()
    }
    sums = Counter()
    for row in made["transfers"]:
        sums[row["round"], row["seat"], row["piece"]] += row["change"]
    held = {
        (row["round"], row.get("seat"), column.removeprefix(prefix)): count
        for sheet, prefix in (("players", "hand_"), ("rounds", "pool_"))
        for row in made[sheet]
        if sheet == "players" or row.get("real_chips")
        for column, count in row.items()
        if column.startswith(prefix) and count
    }
    assert {key: count for key, count in sums.items() if count} == held
    assert len(made["players"]) == sum(len(round.seating) for round in play.room.rounds)


@seeds
def test_the_deck_is_drawn_with_every_finding_and_fits(first):
    for play, folded in islice(rooms(first), 2):
        snapshot = Snapshot(folded.state, play.directory)
        whole = sponsor_report.build(folded, snapshot, Logos(), editing=False)
        read = Reading(sponsor_report.as_shared(whole, False), "", EPOCH, False, folded, snapshot)
        deck = drawn(read)
        assert {finding.headline for finding in whole.findings} <= set(titles(deck))
        assert overflowing(deck) == []


@seeds
def test_typed_words_reach_their_own_table_and_the_record_but_no_wall_or_report(first):
    for play, folded in rooms(first):
        said, room = play.directory.said, play.room
        assert not re.search(rb"a typed (note|message)", report.build(folded, play.directory))
        rows = sheets.chat(folded, play.directory).rows
        assert {row[0]: row[-1] for row in rows} == said
        assert read_archive(archive.write(archived(play))).said == said
        for state in folded.states(seq for seq in said if seq < room.seq):
            assert b"a typed" not in as_seen(play.directory, state, Role.PROJECTOR)
            event = play.log[state.seq - 1].event
            for table in range(1, state.tables + 1) if event.kind == "chat.sent" else ():
                chat = json.loads(as_seen(play.directory, state, Role.PLAYER, seated=table))["chat"]
                heard = state.seq in [each["words"]["said"] for each in chat["latest"]]
                assert heard == (state.seats[event.seat].table == table)


@seeds
def test_the_debriefs_figures_agree_with_a_plain_count(first):
    for play, folded in rooms(first):
        lines = [json.loads(line) for line in archive.write(record_of(play)).splitlines()]
        for round in play.room.rounds:
            game, debriefs = round.started.game, folded.debriefs(round)
            if round.real_chips:  # It is the room's last, and its record goes on after its end.
                recap = debriefs[1].public.rounds[-1].recap
                plain = reference.real_chips(lines[round.first_seq :])
                assert (recap.players, recap.exchanges, recap.survivors) == plain
                continue
            check = check_survival if game == "bank" else check_knockmdown
            for number, history in folded.histories(round).items():
                assert [*history.transitions()][-1].after.state == history.round.state
                own = reference.at_table(lines[round.first_seq : round.last_seq + 1], number)
                check(
                    own,
                    debriefs[number].public,
                    history.round.game.seat_results(history, debriefs[number]),
                )
            if game == "bank" and len(debriefs) > 1:
                with suppress(TooHard):
                    check_the_rooms_trust(folded, round, debriefs)
            if game == "knockmdown":
                # A table that was stopped keeps a throw that the others have since taken back.
                rolls = [
                    table.state.rolls
                    for table in round.tables.values()
                    if not (table.finish and table.finish.reason == "called")
                ]
                assert all(max(rolls, key=len).startswith(each) for each in rolls)


def check_the_rooms_trust(folded, round, debriefs):
    log = [placed.entry for placed in folded.log]
    tables = [figures(Facts(lines_of(log, round.first_seq, number))) for number in debriefs]
    without, promises = (
        {k: sum(t[k] for t in part) for k in part[0]} for part in zip(*tables, strict=True)
    )
    without["longest"] = max(own["longest"] for own, _ in tables)
    for debrief in debriefs.values():
        room = debrief.full.room_trust
        assert (asdict(room.without), asdict(room.promises)) == (without, promises)
        assert debrief.public.room_trust.without == room.without


def check_survival(lines, public, results):
    plain, recap = reference.survival(lines), public.rounds[-1].recap
    players, trades = plain["players"], plain["trades"]
    at_the_bank = [trade for trade in trades if trade["rule"]]
    rule2 = [trade for trade in trades if trade["pays_dominoes"]]
    survivors = sum(plain["hands"][seat]["domino"] > 0 for seat in players)
    assert (recap.players, recap.survivors) == (len(players), survivors)
    assert (recap.exchanges, recap.rule2_uses) == (len(at_the_bank), len(rule2))
    grades = Counter(trade["grade"] for trade in at_the_bank if trade["grade"] != GAVE_UP)
    assert (grades <= Counter(public.grades), sum(public.grades.values())) == (
        True,
        len(at_the_bank),
    )
    assert (public.left_undone is None) == (survivors == len(players))
    for seat, row in results.items():
        own = [trade for trade in trades if seat in trade["gives"] | trade["gets"]]
        gifts = [t for t in own if seat in t["gives"] and not (t["rule"] or t["gives"] & t["gets"])]
        assert (row["trades"], row["gifts"]) == (len(own), len(gifts))
    if not plain["classic"]:
        return
    assert recap.fewest_exchanges == reference.fewest_exchanges(*plain["dealt"])
    assert recap.rule1_ceiling == rule1_ceiling(plain["dealt"][0])

    praise = {point.seq: point.praise.values["names"] for point in public.points if point.praise}
    assert praise.keys() <= {t["seq"] for t in trades if t["grade"] not in ("wasteful", "fatal")}
    if rule2 and rule2[0]["grade"] == "best":
        (point,) = (point for point in public.points if point.kind == "rule2")
        named = point.praise.values["names"] if point.praise else []
        assert (point.seq, {who.seat for who in named}) == (rule2[0]["seq"], rule2[0]["unsafe"])


def check_knockmdown(lines, public, results):
    rolls, plain = reference.knockmdown(lines)
    assert (public.rolls, public.boards) == (rolls, len(plain))
    for seat, (cleared, above) in plain.items():
        assert results[seat]["rolls"] == cleared
        assert results[seat]["percent_above_optimum"] == pytest.approx(above, abs=1e-6)
    if public.held:
        assert type(public) is Happened
        return
    named = {e.who.seat for e in (*public.gallery, *public.by_skill, *public.by_wins) if e.who}
    assert 2 * len(named) < len(plain) or not named
    for seat in named:
        others = [above for _, above in plain.values()]
        assert sum(a > plain[seat][1] for a in others) > sum(a < plain[seat][1] for a in others)


def test_the_random_rooms_do_everything_that_a_game_can_do():
    events = [entry.event for seed in range(ROOMS) for entry in room_of(seed).log]
    wanted = {kind for kind, event in EVENTS.items() if issubclass(event, GameEvent)}
    wanted |= {"room.split", "seat.table_set", "table.started", "table.finished"}
    wanted |= {"seat.practised", "seat.renamed_self", "room.renaming_set"}
    wanted |= {"people.listed", "room.groups_set", "seat.erased", "people.erased"}
    wanted |= {kind for kind in EVENTS if kind.startswith(("chat.", "plan."))}
    assert any(getattr(event, "count_in", False) for event in events)
    assert any(r.started.silos for seed in range(ROOMS) for r in room_of(seed).room.rounds)
    assert wanted <= {event.kind for event in events}
    assert {1, 2} <= {getattr(event, "rule", None) for event in events}
    reopened = [r for seed in range(ROOMS) for r in room_of(seed).room.rounds if r.ended]
    assert sum(event.kind == "round.ended" for event in events) > len(reopened)


def test_every_pair_of_features_has_met_in_one_round():
    assert len(PLANS) <= ROOMS // 5
    rounds = (
        drawn
        for play in map(room_of, range(ROOMS))
        for drawn in features.drawn(play.log, play.sharing, play.storage.by_code)
    )
    never = features.PAIRS.difference(*map(features.met, rounds))
    assert sorted(map(sorted, never)) == []
