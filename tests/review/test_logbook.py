import re
from typing import get_args

import pytest
from msgspec.structs import replace

from bank import events as bank
from bank.pieces import Pieces
from bank.rules import ANYONE, Trade
from knockmdown import events as knockmdown
from survival.engine import round_events
from survival.engine.directory import Directory
from survival.engine.log import EVENTS
from survival.engine.rounds import commands
from survival.engine.rounds.showing import Revealed, SlideShown
from survival.people.erasing.events import ListedErased, SeatErased
from survival.people.guests import events as guests
from survival.people.privacy.events import Agreed, NoticeSet
from survival.rehearsal.guided import events as guided
from survival.review import logbook, sentences
from survival.review.exports import sheets
from survival.review.folding import Folded
from survival.review.sponsor.commands import ReportEdited
from survival.rooms.admin.events import Anonymised, Retitled
from survival.rooms.links.events import (
    CohostAdded,
    CohostRemoved,
    HandedOver,
    LinkCreated,
    LinkRevoked,
)
from survival.rooms.live.hub import hub
from survival.rooms.notes.events import NoteSent
from survival.rooms.seats.commands import Join, Practise, Rename, RenameSelf
from survival.rooms.seats.events import (
    Joined,
    Locked,
    Moved,
    Practised,
    Renamed,
    RenamedSelf,
    RenamingSet,
    SatIn,
    SatOut,
    Unlocked,
)
from survival.rooms.seats.state import Plan
from survival.rooms.tables.events import SeatedAt, TableRenamed, TablesConfigured, TablesSet
from survival.workshops.agenda.events import AgendaDropped, AgendaSet, HeadsCounted, StepReached
from survival.workshops.chat import events as chat
from survival.workshops.chat import moderating
from survival.workshops.questions import events as questions
from survival.workshops.questions.events import TypedIn
from survival.workshops.slides import events as slides
from survival.workshops.slides.words import Purpose
from survival.workshops.themes import events as themes
from tests.group import Group
from tests.paths import ROOT
from tests.review.workshop import NOTE, Watched, stored

RED = Pieces(red=1)
# What the shared workshop never has reason to do.
RARE = [
    *(kind(1) for kind in (Renamed, Moved, SatOut, SatIn)),
    *(kind() for kind in (Locked, Unlocked, Retitled, Anonymised)),
    *(kind() for kind in (CohostAdded, CohostRemoved, HandedOver)),
    *(kind("share") for kind in (LinkCreated, LinkRevoked)),
    *(RenamedSelf(1), Practised(1, "bank")),
    *(RenamingSet(allowed) for allowed in (True, False)),
    *(SeatErased(1), ListedErased(1)),
    *(NoticeSet(True), NoticeSet(False), Agreed(1, operator=True)),
    Joined(1, "selfish"),
    Joined(1, hosted=True),
    round_events.Paused(outage=True),
    *(TablesSet(tables, {}) for tables in (1, 2)),
    *(guests.PeopleListed({}), guests.Planned(1, Plan()), guests.Identified(1, 1)),
    *(guests.GroupSet(1, 1), guests.GroupsNamed((1,), True)),
    *(round_events.TableFinished(reason) for reason in ("called", "finished")),
    *(SeatedAt(1, 2), TablesConfigured(True, True), TableRenamed(1)),
    *(round_events.TableStarted({}, (1,)), NoteSent(None, 2)),
    SlideShown(None),
    *(ReportEdited(), AgendaSet(), AgendaDropped(), StepReached(0)),
    *(questions.Asked("text"), questions.Answered(1), questions.Answered(1, seat=1)),
    *(kind(1) for kind in (questions.Closed, questions.Shown, questions.Moderated)),
    *(slides.Written(purpose) for purpose in get_args(Purpose)),
    *(slides.Uncovered(), slides.Compared(50, (25,)), slides.Recalled(1)),
    bank.Offered(1, 1, Trade(None, {1: RED}, {ANYONE: RED})),
    bank.Exchanged(None, {1: RED, 2: Pieces(blue=1)}, {2: RED, 1: Pieces(blue=1)}),
    bank.Offered(1, 1, Trade(None, {2: RED}, {1: RED}), promise=True),
    *(bank.Noted(1, 1, phrase, typed=True) for phrase in (None, "please")),
    *(bank.OfferClosed(1, reason, 1) for reason in ("cancelled", "changed")),
    bank.OfferClosed(1, "lapsed", 1),
    bank.OfferClosed(1, "lapsed", 1, "red"),
    bank.Dealt({1: RED}, "rescue"),
    bank.Dealt({1: RED}, "grant"),
    bank.CountsShown(False),
    *(bank.Recorded(1, 1, RED, RED, 0), bank.Undone(1), bank.SurvivorsCounted(1)),
    *(bank.Corrected(1, "recount", RED, Pieces(blue=1), people) for people in (-1, 0, 1)),
    bank.Corrected(1, "rescue", RED, Pieces(), 0),
    *(HeadsCounted(1), Revealed("knockmdown")),
    *(bank.Muted(1, 2, muted) for muted in (True, False)),
    *(chat.Sent(1), chat.Sent(1, 2, plan=True), chat.PointDropped(1, 1)),
    *(moderating.Removed(1, message) for message in (None, 1)),
    *(chat.Muted(1, 2, on) for on in (True, False)),
    *(moderating.Silenced(1, on) for on in (True, False)),
    *(moderating.ChatSet(on) for on in (True, False)),
    *(guided.Begun(), guided.Skipped(1), guided.DrillBegun("stall"), guided.DrillCued(1)),
    *(guided.DrillReviewed(), guided.Finished()),
    *(guided.PhoneSwitched(1, on) for on in (True, False)),
    *(TypedIn(1), themes.Named(1), themes.Grouped(1), themes.Dissolved(1, 1)),
    knockmdown.PlacingReopened(),
    knockmdown.ThrowUndone(),
    knockmdown.Paced(None),
    knockmdown.OddsShown(False),
]


def test_every_kind_of_event_has_a_sentence_and_a_topic(workshop):
    folded = Folded(workshop.log)
    starts = {round.started.game: folded.span(round)[0] for round in folded.state.rounds}
    log = [*folded.log]
    for event in RARE:
        start = starts.get(event.kind.partition(".")[0], starts["bank"])
        log.append(replace(start, entry=replace(start.entry, event=event)))
    assert {placed.entry.event.kind for placed in log} == set(EVENTS)
    filtered = tuple(kind for _, kinds in logbook.topics(folded).values() for kind in kinds)
    for placed in log:
        assert str(sentences.sentence(placed, {})).endswith((".", ".”"))
        assert isinstance(placed.entry.event, filtered)


@pytest.fixture
def read(fran_client, played):
    def lines(query, room=played):
        page = fran_client.get(f"/rooms/{room.code}/log/?{query}")
        return [line.text for line in page.context["lines"]]

    return lines


def test_the_log_reads_as_sentences(read):
    assert read("round=1")[:3] == [
        "Round 1 started: Survival, with 6 players.",
        "Everyone was dealt two chips.",
        "Zoë gave a red chip and a blue chip to =1+1.",
    ]


def test_the_log_is_filtered_by_round_person_and_kind_at_once(read):
    assert read("round=2&seat=2&topic=boards") == ["=1+1 placed 12 tokens on 7."]
    assert read("round=1&topic=messages") == [f"The facilitator wrote to everyone: “{NOTE}”"]
    assert read("round=2&topic=trades") == []


def test_a_filter_that_makes_no_sense_is_ignored(read):
    assert read("round=²&seat=-1&topic=%00&page=x") == read("")


def test_a_right_to_left_name_cannot_reorder_its_sentence(read):
    assert read("seat=5")[0] == "\u2068مريم\u2069 joined."


def test_a_long_log_comes_in_pages(read, monkeypatch):
    whole = read("")
    monkeypatch.setattr("survival.review.views.reports.LINES_A_PAGE", 100)
    assert (read(""), read("page=2")) == (whole[:100], whole[100:])
    assert len(whole) > 100


def test_the_log_of_a_live_room_keeps_up_with_it(read, room):
    hub.perform(room, Join("Ana", "device"))
    assert read("topic=people", room) == ["Ana joined."]
    hub.perform(room, Rename(1, "Anna"))
    assert read("topic=people", room) == ["Anna joined.", "Seat 1 was renamed."]


def test_practice_and_a_change_of_ones_own_name_read_as_sentences(read, fran):
    group = Group(fran, 1)
    group.do(1, Practise("bank"))
    group.do(1, RenameSelf("Anna"))
    assert read("topic=people", group.room)[1:] == [
        "Anna did the practice for Survival.",
        "Anna changed their own name.",
    ]


def test_play_time_shows_to_the_tenth_and_leaves_pauses_out(fran_client, fran):
    play = Watched(4).start("bank", 30)
    play.lead(commands.Pause())
    play.lead(commands.Resume())
    play.wait(99)
    page = fran_client.get(f"/rooms/{stored(play, fran).code}/log/?topic=clock")
    assert [x.clock for x in page.context["lines"]] == ["0:00.0", "0:01.5", "0:01.5", "0:30.0"]


def test_every_event_and_column_is_documented(workshop):
    page = (ROOT / "docs/integrator/exports.md").read_text("utf-8")
    folded = Folded(workshop.log)
    columns = [
        name
        for each in sheets.available().values()
        for name in each.make(folded, Directory()).columns
    ]
    assert [name for name in columns if f"`{name}`" not in page] == []
    for kind, event in EVENTS.items():
        row = next(line for line in page.splitlines() if re.match(rf"\|[^|]*`{kind}`", line))
        assert [name for name in event.__struct_fields__ if f"`{name}`" not in row] == []


def test_a_persons_log_shows_what_became_of_their_offers(workshop):
    found = [placed.entry.event for placed in logbook.select(Folded(workshop.log), 1, 1, "offers")]
    assert bank.OfferClosed(1, "declined", 2) in found
