import doctest
import re
from pathlib import Path
from string import Formatter

import pytest
from msgspec.structs import fields

from bank.phones.seat_screens import SeatView
from bank.shared.views import PublicView
from knockmdown.play import screens as knockmdown_screens
from survival.engine import limits
from survival.engine.game import GAMES
from survival.engine.log import COMMANDS

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
PLAYERS_VIEWS = {
    "bank": (SeatView, PublicView),
    "knockmdown": (knockmdown_screens.SeatView, knockmdown_screens.PublicView),
}

UNITS = {"kB": 1024, "MB": 1024**2, "hours": 60 * 60}
# How the page of limits states each constant, by the start of its row.
STATED_LIMITS = {
    "Seats": ["{SEATS} at once", "end at {SEAT_NUMBERS}."],
    "Tables": ["{TABLES}"],
    "Groups": ["{GROUPS}"],
    "Rounds": ["{ROUNDS}, of which the first {ROUNDS_AT_HAND} can"],
    "A round": ["{SHORTEST_ROUND} seconds to {LONGEST_ROUND:hours}"],
    "Notes to phones": ["{NOTES}, of {NOTE_LENGTH} characters"],
    "A note on an offer": ["{OFFER_NOTE_LENGTH} characters"],
    "A chat": ["{CHAT_LENGTH} characters", "{CHAT_A_SECOND} messages a second"],
    "A table's plan": ["{PLAN_POINTS} points, of {PLAN_POINT_LENGTH} characters"],
    "Typed by players": ["{MESSAGES} messages", "{MESSAGES_IN_A_ROW} in {MESSAGES_SECONDS} sec"],
    "A privacy notice": ["{NOTICE_LENGTH} characters"],
    "A person's or table's name": ["{NAME_LENGTH} characters", "{OWN_RENAMES} times"],
    "A title": ["{TITLE_LENGTH} characters"],
    "A list of people": ["{SEATS} people and {LIST_BYTES:MB}", "{LISTED_LENGTH} characters"],
    "A list's workbook": ["{WORKBOOK_BYTES:MB} unpacked, and {WORKBOOK_CELLS} cells"],
    "Saved lists": ["{SAVED_LISTS} for"],
    "Idle time": ["{IDLE_HOURS} hours"],
    "A room's archive": ["From {ARCHIVE_BYTES_TO_BEGIN:MB}", "at {ARCHIVE_BYTES_TO_GO_ON:MB}"],
    "An imported archive": ["{UPLOAD_BYTES:MB}, with"],
    "Questions": ["{QUESTIONS}, of {QUESTION_LENGTH} characters"],
    "Choices": ["to {CHOICES}.", "{CHOICE_LENGTH} characters"],
    "An answer": ["{ANSWER_LENGTH} characters, or ±{LARGEST_ANSWER}"],
    "Themes": ["{THEMES} for", "{THEME_LENGTH} characters"],
    "A vote on answers": ["Among {OPTIONS}.", "{OPTION_LENGTH} characters"],
    "Answers that you type in": ["{TYPED_IN} for", "{TYPED_IN_AT_ONCE} at a time"],
    "Anonymous results": ["{FEWEST_ANONYMOUS_ANSWERS} answers"],
    "A slide's text": ["{SLIDE_LENGTH} characters on {SLIDE_LINES} lines"],
    "An agenda": ["{AGENDA_STEPS} steps and {AGENDA_BYTES:kB}"],
    "A step": ["{LONGEST_STEP_MINUTES} minutes, and {SPEAKER_NOTES_LENGTH} characters"],
    "The sponsor's report": ["{COMMENTARY_LENGTH} characters", "{QUOTES} quotes"],
    "Reworded findings": ["{REWORDINGS}, each with {HEADLINE_LENGTH}", "{EVIDENCE_LENGTH} of"],
    "A logo": ["{LOGO_BYTES:MB}"],
    "Comparisons": ["{EARLIER_GROUPS} earlier rooms"],
    "Sockets for one seat": ["{SOCKETS_PER_SEAT} on a worker"],
    "A protocol message": ["{MESSAGE_BYTES:kB}, nested {MESSAGE_NESTING} deep"],
    "Commands from a seat": ["| {COMMANDS_PER_SECOND} |"],
}


class Figures(Formatter):
    def format_field(self, value, unit):
        return f"{value / UNITS[unit]:g} {unit}" if unit else f"{value:,}"


def read(page):
    return (DOCS / page).read_text("utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", read(page), flags=re.S)


def links(page):
    """Each as the file and the anchor that it leads to, without those to other sites."""
    found = re.findall(r"\]\(([^):#]*)#?([^):]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def code_paths(page):
    folders = "survival|bank|knockmdown|static|templates|tests|scripts|deploy|docs|locale"
    return re.findall(rf"`((?:{folders})/[a-z_/.-]*)`", read(page))


def test_the_python_examples_give_the_answers_shown():
    page = str(DOCS / "integrator/commands.md")
    failed, attempted = doctest.testfile(page, False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_protocol_page_lists_every_command():
    page = read("integrator/protocol.md")
    assert [kind for kind in COMMANDS if f"`{kind}`" not in page] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_protocol_page_lists_the_fields_of_a_players_views(game):
    page = read("integrator/protocol.md")
    table = page.partition("| Game | `seat.view` | `room.round.view` for a player |")[2]
    cells = re.search(rf"^\| `{game}` \|(.*)\|(.*)\|$", table.partition("\n\n")[0], re.M).groups()
    assert [re.findall(r"`(\w+)`", cell) for cell in cells] == [
        [field.encode_name for field in fields(view)] for view in PLAYERS_VIEWS[game]
    ]


def test_the_page_of_limits_gives_the_figures_that_the_code_has():
    rows = read("facilitator/limits.md").splitlines()
    for start, phrases in STATED_LIMITS.items():
        (row,) = [row for row in rows if row.startswith(f"| {start}")]
        for phrase in phrases:
            words = re.escape(Figures().vformat(phrase, (), vars(limits)))
            assert re.search(rf" {words}(?!,?\d)", row), (phrase, row)


def test_the_page_of_limits_leaves_none_out():
    stated = re.findall(r"\{(\w+)", str(list(STATED_LIMITS.values())))
    assert set(stated) == {name for name in vars(limits) if name.isupper()}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_and_headings_that_a_page_points_to_exist(page):
    files = [file for file, _ in links(page)] + [ROOT / path for path in code_paths(page)]
    assert [file for file in files if not file.exists()] == []
    assert [link for link in links(page) if link[1] and link[1] not in anchors(link[0])] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == {README}


def test_the_facilitators_pages_stand_alone():
    pages = list((DOCS / "facilitator").glob("*.md"))
    folders = {file.parent.name for page in pages for file, _ in links(page)}
    assert folders == {"facilitator", "pictures"}
    assert [path for page in pages for path in code_paths(page)] == []
