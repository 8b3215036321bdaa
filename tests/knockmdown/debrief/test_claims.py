"""Every sentence about a round of Knock 'm Down is true of its raw log, in random rooms."""

import json
from types import SimpleNamespace

from knockmdown import commands
from knockmdown.debrief import slides, summary
from knockmdown.debrief.stories import LookBack
from survival.engine.directory import Directory
from survival.engine.rounds import each_table, history
from survival.review import report
from survival.review.folding import Folded
from survival.rooms.notes.events import NoteSent
from survival.rooms.seats.events import Locked, Moved, Renamed
from tests.knockmdown import reference
from tests.knockmdown.debrief.conditions.best_board import THE_BEST_BOARD
from tests.knockmdown.debrief.conditions.boards import BOARDS
from tests.knockmdown.debrief.conditions.luck import LUCK
from tests.knockmdown.debrief.conditions.pages import PAGES
from tests.knockmdown.debrief.conditions.questions import QUESTIONS
from tests.knockmdown.debrief.conditions.replay import REPLAY
from tests.knockmdown.debrief.conditions.rolls import INTERVENTIONS, ROLLS
from tests.knockmdown.debrief.conditions.rounds import ROUNDS
from tests.knockmdown.debrief.conditions.stories import STORIES
from tests.knockmdown.debrief.lessons import Lesson, seeds
from tests.random_rooms.claims import Claims

ROOMS = 150

UPSET = (
    "Luck decided this game: the strongest board here did not win.",
    "The winner did not have the best board in the room, but the luckiest.",
    "A board that was not the best came first. When does a good result mislead?",
)
NONE_CLEARED = (
    "The game ended before any board was cleared.",
    "No board that stayed in the race was cleared.",
)
FAIR = "This time, one of the strongest boards here came first."
EVERYONE = "Everyone who placed a board found the best one."
CONTRADICTIONS = [
    (
        UPSET,
        (FAIR, EVERYONE, *NONE_CLEARED, "There is only one board, so it would win every game."),
    ),
    (FAIR, NONE_CLEARED),
    ("Nobody found the best board.", (EVERYONE, "Most boards here are as good as the best board.")),
    (EVERYONE, "Some of you put tokens on {bins}. Why does the best board put none there?"),
    (
        "There is {count} best board.",
        (
            "In this game, the best board would have cleared on roll {roll}.",
            "On the same rolls, the best board had not cleared yet.",
        ),
    ),
    ("The best board has not been revealed yet.", "The best board needs about {count} roll."),
    ("No board needs fewer on average.", "The best needs only slightly fewer."),
]
NEUTRAL = [
    *slides.TITLES.values(),
    *history._INTERVENTIONS.values(),
    *(event.intervention for event in (NoteSent, Renamed, Moved, Locked)),
    history._CAME_BACK,
    history._several_left(2),
    "One game’s rolls seldom match the odds.",
    "How many games would it take to tell skill from luck?",
    "A board waits for its slowest pile. Where in your work does the slowest part set the pace?",
]


def test_every_sentence_is_true_of_the_log_and_each_turns_up_in_some_room():
    listed = (ROLLS, INTERVENTIONS, BOARDS, THE_BEST_BOARD, LUCK, ROUNDS, QUESTIONS, STORIES, PAGES)
    every = {text: test for part in (*listed, REPLAY) for text, test in part.items()}
    claims = Claims(every, neutral=NEUTRAL, contradictions=CONTRADICTIONS)
    for seed in seeds(ROOMS):
        room = Lesson(seed)
        check_room(claims, room, seed)
        if room.attempt("facilitator", commands.Reveal()):
            check_room(claims, room, seed)
    claims.assert_all_were_said()


def check_room(claims, room, seed):
    folded, races = Folded(room.log), reference.races(room.log)
    chapters = json.loads(report.build(folded, Directory(), explained=False, full=False))
    for chapter in (each for each in chapters if each["game"] == "knockmdown"):
        round = room.room.rounds[chapter["number"] - 1]
        tables = {number: races[round.number, number] for number in round.tables}
        where = f"Seed {seed}, round {round.number}"
        claims.check(chapter["headline"], SimpleNamespace(tables=tables.values()), where)
        assert chapter["players"] == sum(len(race.boards) for race in tables.values()), where
        for number, race in tables.items():
            debrief, table = folded.debriefs(round)[number], round.tables[number]
            check_debrief(claims, debrief, race, round.held, f"{where}, table {number}")
            earlier = each_table.same_group(round, table, room.room.rounds[: round.number - 1])
            promised = set(slides.topics(table, earlier))
            assert promised <= {slide.topic for slide in debrief.public.slides}, where


def check_debrief(claims, debrief, race, held, where):
    def facts(**more):
        known = {"race": race, "held": held, "long_run": debrief.public.long_run}
        return SimpleNamespace(**known | more)

    claims.check(debrief.public, facts(), where)
    claims.check(debrief.full, facts(), where)
    for seq, said in [*((m.seq, m.label) for m in debrief.marks), *debrief.verdicts.items()]:
        claims.check(said, facts(seq=seq), f"{where}, event {seq}")
    assert race.boards.keys() <= debrief.stories.keys(), where
    for seat, story in debrief.stories.items():
        claims.check(summary.story(story), facts(seat=seat), f"{where}, seat {seat}")
        about = race
        if type(story) is LookBack:
            about = [r for r in race.before if r.raced and r.held and seat in r.boards][-1]
            assert story.score.board == about.boards[seat], where
        claims.check(story, facts(seat=seat, race=about), f"{where}, seat {seat}")
