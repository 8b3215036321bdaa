"""A question's answers added up, as a shared screen or a report may show them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from statistics import fmean, median

from msgspec import Struct, field
from msgspec.structs import replace

from survival.engine.scoring import Outcome
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import name_at
from survival.engine.wording import Phrase, WhichGroup
from survival.workshops.questions import anonymity, cards, findings, gathering, votes
from survival.workshops.questions.anonymity import Disclosed, Withheld
from survival.workshops.questions.gathering import Card, Theme
from survival.workshops.questions.question import SCALE, Answer, Breakdown, Form, Question
from survival.workshops.questions.state import (
    AskedQuestion,
    Asking,
    Questions,
    all_asked,
    asked_question,
    open_question,
)

MOST_BINS = 13
# What can be read on a wall at once.
PARTS_A_PAGE = 8


class QuestionView(Struct):
    id: int
    kind: Form
    text: str
    choices: Sequence[str]
    low: str
    high: str
    named: bool
    predicts: str | None
    commitment: bool
    # The one way in which its answers can be shown apart, unless they are named or are free text.
    by: Breakdown | None


class Bin(Struct):
    """The answers from `least` to `most`, which are equal unless numbers had to be grouped."""

    least: float
    most: float
    count: int


class Tally(Struct):
    count: int
    # One for each choice or point of the scale, or a histogram of numbers.
    bins: list[Bin]
    mean: float | None
    median: float | None


class TableTally(Struct):
    number: int
    name: str
    tally: Tally


class GroupTally(Struct):
    group: WhichGroup
    tally: Tally


class Results(Struct):
    question: QuestionView
    # A question that has left the screens is neither, until it is shown again.
    open: bool
    closed: bool
    # How many people were asked.
    people: int
    # It has only the count while the results are withheld.
    overall: Tally
    withheld: Withheld | None
    # There are results, or closing the question would show some.
    enough: bool
    # It may count someone who has since been removed from the room.
    has_removed: bool
    # The same scale, as it was answered the first time.
    before: Tally | None = None
    # How the predicted round ended.
    outcome: Outcome | None = None
    # What the answers come to, in a sentence or two.
    finding: Phrase | None = None
    by_table: bool = False
    tables: list[TableTally] = []
    by_group: bool = False
    groups: list[GroupTally] = []
    # How many answers are shown as no table's or group's, to stay anonymous or for lack of one.
    unplaced: int = field(default=0, name="held_back")
    # Free text that the facilitator has let through.
    cards: list[Card] = []
    # The first page has these instead, if there are any, and then `cards` has one from each.
    themes: list[Theme] = []
    # How many answers have been let through, on all the pages.
    shown: int = 0
    # How many the facilitator typed in, which `overall` does not count.
    typed_in: int = 0
    on_paper: bool = False
    # The question whose themes or answers it is a vote on.
    about: int | None = None
    # Of the cards, the tables or the groups.
    page: int = 0
    pages: int = 1


def question_view(snapshot: Snapshot, asked: AskedQuestion) -> QuestionView:
    """An anonymised room still knows what kind of question it asked."""
    words = snapshot.directory.wording(asked.seq, Question) or Question(asked.form, "")
    way: Breakdown = "group" if asked.by_group else "table"
    return QuestionView(
        id=asked.id,
        kind=asked.form,
        text=words.text,
        choices=words.choices,
        low=words.low,
        high=words.high,
        named=asked.named,
        predicts=asked.predicts,
        commitment=asked.commitment,
        by=None if asked.named or asked.form == "text" else way,
    )


def as_put_to_the_room(snapshot: Snapshot, asked: AskedQuestion) -> QuestionView:
    """A vote's choices are people's words, which only the live screens are given unasked."""
    view = question_view(snapshot, asked)
    return replace(view, choices=votes.choices(snapshot, asked)) if asked.slate else view


def in_reading_order(
    snapshot: Snapshot, asked: AskedQuestion, known: Disclosed
) -> Sequence[Answer]:
    """While named answers come in, the newest are first."""
    return known.answers[::-1] if asked is open_question(snapshot.state) else known.answers


def overall(
    snapshot: Snapshot, asked: AskedQuestion, known: Disclosed, view: QuestionView | None = None
) -> Results:
    question, shown = view or question_view(snapshot, asked), not known.withheld
    results = Results(
        question=question,
        open=asked is open_question(snapshot.state),
        closed=asked.closed,
        people=max(known.count, asked.people),
        overall=_tally(question, known.answers)
        if shown and asked.form != "text"
        else Tally(count=known.count, bins=[], mean=None, median=None),
        withheld=known.withheld,
        enough=known.enough,
        has_removed=has_removed(snapshot, asked),
        before=_before(snapshot, question) if shown else None,
        outcome=_outcome(snapshot, asked),
        typed_in=asked.typed_in,
        on_paper=asked.on_paper,
        about=asked.slate.question if asked.slate else None,
    )
    results.finding = _finding(results)
    if asked.bots and results.finding and shown:
        results.finding = Phrase("{finding} Bots answered this question.", finding=results.finding)
    return results


def _finding(results: Results) -> Phrase | None:
    question, tally, outcome = results.question, results.overall, results.outcome
    if results.withheld:
        return Phrase("What happened: {outcome}", outcome=outcome.words) if outcome else None
    if question.kind == "choice" and any(counts := [each.count for each in tally.bins]):
        # What won a vote may have been hidden since.
        has_words = not results.about or question.choices[counts.index(max(counts))]
        return findings.of_choices(question.choices, counts) if has_words else None
    if question.kind == "number" and tally.median is not None:
        return findings.of_numbers(tally.median, outcome)
    if question.kind == "scale" and tally.mean is not None:
        return findings.of_a_scale(tally.mean, results.before.mean if results.before else None)
    return None


def has_removed(snapshot: Snapshot, asked: AskedQuestion) -> bool:
    """Of those who could have answered. It never says whether they did."""
    state = snapshot.state
    return any(
        seat <= asked.seats and asked.id <= left.asked and asked.id != left.during
        for seat, left in Questions.of(state).removals.items()
        if state.seats[seat].removed
    )


def on_the_wall(snapshot: Snapshot, showing: Asking) -> Results:
    asked = asked_question(snapshot.state, showing.question)
    known = anonymity.disclosed(snapshot, asked)
    results = overall(snapshot, asked, known, as_put_to_the_room(snapshot, asked))
    answers = in_reading_order(snapshot, asked, known)
    results.by_table = showing.by_table and (asked.named or results.question.by == "table")
    results.by_group = showing.by_group and (asked.named or results.question.by == "group")

    def part(answer: Answer) -> int | None:
        return answer.table if results.by_table else answer.group if results.by_group else None

    if results.by_table or results.by_group:
        results.unplaced = sum(part(answer) is None for answer in answers)
    if asked.form == "text":
        shown = [answer for answer in answers if answer.verdict == "shown"]
        result = votes.result(snapshot, asked)
        if results.by_table or results.by_group:
            themes, pages = [], cards.apart(shown, part, result, results.by_table)
        else:
            themes = gathering.themes(snapshot.directory, asked, shown, result)
            pages = cards.together(shown, themes, result, arriving=results.open and asked.named)
        results.page, results.pages = min(showing.page, len(pages) - 1), len(pages)
        results.cards, results.shown = pages[results.page], len(shown)
        results.themes = [] if results.page else themes
        return results
    tallies = _apart(results.question, answers, part)
    results.pages = max(1, ceil(len(tallies) / PARTS_A_PAGE))
    results.page = min(showing.page, results.pages - 1)
    for number, tally in tallies[results.page * PARTS_A_PAGE :][:PARTS_A_PAGE]:
        if results.by_group:
            results.groups.append(GroupTally(WhichGroup(number), tally))
        else:
            name = name_at(snapshot.state, snapshot.directory, number, asked.seq) or ""
            results.tables.append(TableTally(number=number, name=name, tally=tally))
    return results


def _apart(
    question: QuestionView, answers: Sequence[Answer], part: Callable[[Answer], int | None]
) -> list[tuple[int, Tally]]:
    placed = defaultdict(list)
    for answer in answers:
        if number := part(answer):
            placed[number].append(answer)
    return [(number, _tally(question, placed[number])) for number in sorted(placed)]


def _tally(question: QuestionView, answers: Sequence[Answer]) -> Tally:
    values = [answer.value for answer in answers if answer.value is not None]
    counts = Counter(values)
    if question.kind == "number":
        bins = _histogram(counts)
    else:
        points = SCALE if question.kind == "scale" else range(len(question.choices))
        bins = [Bin(least=point, most=point, count=counts[point]) for point in points]
    if not values or question.kind == "choice":
        return Tally(count=len(answers), bins=bins, mean=None, median=None)
    return Tally(count=len(answers), bins=bins, mean=fmean(values), median=median(values))


def _histogram(counts: Counter[float]) -> list[Bin]:
    """Every number has a bar of its own if there is room, and otherwise a round range has."""
    if len(counts) <= MOST_BINS:
        return [
            Bin(least=value, most=value, count=count) for value, count in sorted(counts.items())
        ]
    # A wild guess or two must not squeeze everyone else into one bar.
    ordered = sorted(counts.elements())
    low, high = ordered[len(ordered) // 20], ordered[-1 - len(ordered) // 20]
    rough = (high - low) / (MOST_BINS - 3) or 1
    unit = 10.0 ** floor(log10(max(rough, 1e-9)))
    width = next(unit * n for n in (1, 2, 5, 10) if unit * n >= min(rough, unit * 10))
    grouped: dict[int, list[float]] = defaultdict(list)
    for value in ordered:
        place = max(floor(low / width) - 1, min(floor(high / width) + 1, floor(value / width)))
        grouped[place].append(value)
    return [Bin(least=each[0], most=each[-1], count=len(each)) for each in grouped.values()]


def _before(snapshot: Snapshot, question: QuestionView) -> Tally | None:
    def wording(view: QuestionView) -> tuple[str, ...]:
        return view.kind, view.text.casefold(), view.low.casefold(), view.high.casefold()

    questions = all_asked(snapshot.state)[: question.id - 1] if question.kind == "scale" else ()
    with_bots = bool(asked_question(snapshot.state, question.id).bots)
    # What bots said in a try-out is no measure of the people who came afterwards.
    for earlier in (each for each in questions if bool(each.bots) == with_bots):
        same = wording(question_view(snapshot, earlier)) == wording(question)
        if same and (given := anonymity.disclosed(snapshot, earlier).answers):
            return _tally(question, given)
    return None


def _outcome(snapshot: Snapshot, asked: AskedQuestion) -> Outcome | None:
    round = snapshot.state.rounds[asked.round - 1] if asked.round else None
    return round.outcome() if round and round.ended else None
