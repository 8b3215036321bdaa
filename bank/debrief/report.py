"""Puts the debrief together, once for the facilitator and once for a shared screen."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from bank.debrief import (
    captions,
    curves,
    film,
    findings,
    headlines,
    progress,
    questions,
    slides,
    sponsor,
    stories,
    turning_points,
)
from bank.debrief.account import Account, Wait
from bank.debrief.film import Film
from bank.debrief.grades import Graded
from bank.debrief.mixing.picture import Picture
from bank.debrief.network import Network, network
from bank.debrief.slides import Slide
from bank.debrief.trust import figures as trust_figures
from bank.debrief.trust import promises
from bank.debrief.trust import sentences as trust_sentences
from bank.debrief.trust import slide as trust_slide
from bank.debrief.trust.figures import Trust
from bank.debrief.trust.slide import TrustSlide
from bank.debrief.turning_points import Point
from bank.rulebook import Rulebook
from bank.rulebooks import explaining, puzzles
from bank.shared.recap import Deal, as_dealt
from bank.shared.state import Bank
from bank.solver import advice
from survival.engine import searches
from survival.engine.game import Debrief, Mark
from survival.engine.log import Millis
from survival.engine.rounds.history import History, Intervention
from survival.engine.wording import Phrase, Who

SHOWN_MISTAKES = 4
# After this long, the exchanges that are left are not graded.
SOLVING_SECONDS = 12


class Silos(Struct):
    tables: int
    # The play time of the first trade between tables, and how many there were, undone or not.
    first_crossing: Millis | None
    crossings: int
    paragraphs: list[Phrase]


class Lesson(Struct):
    """How a round under other rules than the classic ones can be won."""

    title: Phrase
    rules: Rulebook
    paragraphs: list[Phrase]
    # How often the shortest play that is known uses each rule.
    uses: tuple[int, ...] | None


class RecordNotes(Struct):
    """How far a banker's record can be trusted."""

    recounts: int
    # More people survived than it has dominoes for.
    incomplete: bool
    caution: Phrase | None


class Report(Struct):
    slides: list[Slide]
    # Each slide's finding, by its topic.
    headlines: dict[str, Phrase]
    film: Film
    # The round in one paragraph, for the sponsor.
    summary: list[Phrase]
    # What the wall adds to a defeat.
    there_was_a_way: Phrase | None
    # The label of the Rule 1 ceiling's bar, if it has one, and what is said under the bars.
    ceiling: Phrase | None
    beside_the_outcome: list[Phrase]
    silos: Silos | None
    jokers: bool
    rounds: list[progress.Comparison]
    fewest_heading: Phrase
    beside_the_rounds: list[Phrase]
    left_undone: Phrase | None
    # Empty on a shared screen, where it would point at those who are not on it.
    survivors: list[Who]
    # Play time, dominoes and safe players.
    curve: Sequence[tuple[Millis, int, int]]
    # Play time and dominoes in a shortest game of the deal as dealt, at this group's pace.
    best_curve: Sequence[tuple[Millis, int]]
    best_curve_label: Phrase
    # The two curves, for those who cannot see them.
    curves_in_words: list[Phrase]
    # Of the exchanges that stood.
    grades: dict[str, int]
    # One letter for each exchange: best, wasteful, fatal or ungraded, in capitals if undone.
    grade_strip: str
    tallies: list[captions.Tally]
    mistakes: list[Graded]
    points: list[Point]
    interventions: list[Intervention]
    # The most important of those two.
    turning_points: list[Point]
    # None after a banker's record. The safe players in `curve` are unknown then too, and stay at 0.
    network: Network | None
    clusters: Phrase | None
    questions: list[Phrase]
    lesson: Lesson | None
    record: RecordNotes | None
    # On a shared screen, it leaves out the fates of promises that could point at someone.
    trust: Trust
    trust_slide: TrustSlide
    # That of all tables together, after a round at several.
    room_trust: Trust | None = None
    # The facilitator's alone.
    went_without: list[tuple[Who, Wait]] = []
    # The facilitator's alone: every exchange, with who was in it.
    exchanges: list[tuple[Graded, list[Who]]] = []
    # Of the whole room, by topic. On a shared screen, `network` is then None.
    pictures: dict[str, Picture] = {}


def explain(history: History, read: Callable[[History], Account]) -> Debrief:
    bank: Bank = history.round.state
    # The figures that every slide needs come first, and the grades get the time that is left.
    lesson, _ = _lesson(as_dealt(bank)), bank.outlook
    with searches.limited(SOLVING_SECONDS):
        return _explain(history, read(history), lesson)


def _lesson(deal: Deal) -> Lesson | None:
    if advice.has_formula(rules := deal.position.rulebook):
        return None
    paragraphs = explaining.lesson(deal.position)
    if puzzles.of(rules) and deal.outlook.winnable is False:
        warning = Phrase("This deal could not be won. Here is the idea, for a deal that can be.")
        paragraphs = [warning, *paragraphs]
    return Lesson(explaining.title(rules), rules, paragraphs, advice.uses(deal.position))


def _explain(history: History, account: Account, lesson: Lesson | None) -> Debrief:
    seats, ties = list(account.hands), account.ties
    traders = None if account.from_a_record else network(seats, ties)
    public = _report(history, account, traders.for_the_wall() if traders else None, lesson)
    full = replace(
        public,
        survivors=[Who(seat) for seat, hand in account.hands.items() if hand.domino],
        network=traders,
        trust=trust_figures.of(account),
        went_without=[(Who(seat), wait) for seat, wait in account.waits.items()],
        exchanges=[(g, [Who(seat) for seat in account.traders[g.seq]]) for g in account.graded],
    )
    partners = Counter(seat for pair in ties for seat in pair)
    promised = promises.by_seat(account.promises)
    return Debrief(
        full,
        public,
        {seat: stories.story(account, seat, partners[seat], promised[seat]) for seat in seats},
        [Mark(point.seq, point.label) for point in public.points]
        + [Mark(each.seq, each.label) for each in public.interventions],
        {graded.seq: _verdict(account, graded) for graded in account.graded},
        account,
    )


def _verdict(account: Account, graded: Graded) -> Phrase:
    missing = graded.grade == "miscounted" and account.incomplete
    return findings.MISSING if missing else graded.verdict()


def _report(
    history: History, account: Account, network: Network | None, lesson: Lesson | None
) -> Report:
    round, bank = history.round, account.bank
    played = [r for r in (*history.earlier, round) if r.started.game == round.started.game]
    played = played[-progress.ROUNDS_COMPARED :]
    rounds = [progress.comparison(r, bank) for r in played]
    points = turning_points.in_play(account, round.last_seq or history.entries[-1].seq)
    stepped_in = history.interventions(partial(turning_points.intervention, round.started))
    interventions = turning_points.that_stood(history, stepped_in)
    shown = turning_points.most_important(history, points, interventions)
    mistakes = [graded for graded in account.graded if graded.is_mistake]
    mistakes.sort(key=lambda graded: (graded.grade != "fatal", -graded.wasted))
    safe, best_curve = 0 if account.from_a_record else bank.safe, curves.best(account)
    record = RecordNotes(account.recounts, account.incomplete, findings.about_the_record(account))
    trust = trust_figures.for_the_wall(account)
    found = {
        "film": film.headline(account),
        "outcome": headlines.who_survived(account),
        "time": headlines.over_time(account),
        "turning_points": headlines.turning_point(account, shown),
        "grades": headlines.grading(account),
        "lesson": headlines.way_to_win(account),
        "trust": trust_sentences.headline(trust),
    }
    if round.silos:
        found["silos"] = findings.first_crossing(account)
    if network:
        found["network"] = headlines.who_traded(account, network)
    for before in rounds[-2:-1]:
        found["rounds"] = headlines.since_round(before.number, before.recap, rounds[-1].recap)
    return Report(
        slides=slides.listed(
            round.game.topics(round, history.earlier),
            classic=not lesson,
            solved=bool(lesson and lesson.uses is not None),
        ),
        headlines=found,
        film=film.of(account, points, round.clock.limit),
        summary=sponsor.paragraph(account, silos=bool(round.silos)),
        there_was_a_way=findings.there_was_a_way(account),
        ceiling=findings.ceiling(account),
        beside_the_outcome=findings.beside_the_outcome(account),
        silos=_silos(account, len(set(round.silos.values()))) if round.silos else None,
        jokers=bank.settings.jokers,
        rounds=rounds,
        fewest_heading=progress.fewest_heading(rounds),
        beside_the_rounds=progress.beside(rounds, [r.state for r in played]),
        left_undone=findings.left_undone(account),
        survivors=[],
        curve=curves.thinned([*account.curve, (account.duration, bank.pool.domino, safe)]),
        best_curve=curves.thinned(best_curve),
        best_curve_label=curves.best_label(account),
        curves_in_words=curves.in_words(account, *best_curve[-1]),
        grades=account.grades,
        grade_strip="".join(g.grade[0].upper() if g.undone else g.grade[0] for g in account.graded),
        tallies=captions.tallies(account),
        mistakes=mistakes[:SHOWN_MISTAKES],
        points=points,
        interventions=interventions,
        turning_points=shown,
        network=network,
        clusters=captions.clusters(network) if network else None,
        questions=questions.questions(account, network),
        lesson=lesson,
        record=record if account.from_a_record else None,
        trust=trust,
        trust_slide=trust_slide.of(trust, account.waits.values()),
    )


def _silos(account: Account, tables: int) -> Silos:
    crossings = account.feats["crossing"]
    first = crossings[0].elapsed if crossings else None
    return Silos(tables, first, len(crossings), findings.across_the_tables(account))
