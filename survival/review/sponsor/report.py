"""The sponsor's report: what its document is drawn from, besides the rounds' chapters."""

from base64 import b64encode
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import slow_work
from survival.engine.game import GAMES
from survival.engine.rounds import participants
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Phrase
from survival.review import spoilers
from survival.review.folding import Folded
from survival.review.sponsor import recommendations, tables
from survival.review.sponsor.choices import Report, ReportChoices
from survival.review.sponsor.findings import choosing, proposing
from survival.review.sponsor.findings.choosing import Offer
from survival.review.sponsor.findings.shown import ShownFinding
from survival.review.sponsor.logos import Logos
from survival.review.sponsor.quotes import Picker, Quote, Voices
from survival.review.sponsor.recommendations import Paragraph
from survival.review.sponsor.tables import Tables
from survival.workshops.questions import anonymity, results
from survival.workshops.questions.results import Results
from survival.workshops.questions.state import all_asked
from survival.workshops.themes import written


class SectionView(Struct):
    key: str
    title: Phrase
    # The game whose rounds it illustrates, if it is a chart.
    game: Phrase | None = None


class Idea(Struct):
    game: str
    title: Phrase
    # What the game asks of people. It gives nothing away, which `paragraphs` do.
    premise: Phrase | None
    paragraphs: Sequence[Phrase]


class Document(Struct):
    # Its `sections` are never None here.
    choices: ReportChoices
    offered: list[SectionView]
    # The client's and the facilitator's, each a data URI or empty.
    logo: str
    facilitator_logo: str
    people: int
    bots: int
    commitments: int
    ideas: list[Idea]
    questions: list[Results]
    voices: list[Voices]
    # For the editor: an anonymous question whose answers are missing because it is still open.
    still_open: str | None
    # Those that are kept, in order, in the facilitator's words.
    findings: list[ShownFinding]
    # For the editor: all that there are, the weightiest first.
    offers: list[Offer]
    recommendations: list[Paragraph]
    tables: Tables | None


_SECTIONS = [
    SectionView("rounds", Phrase("What happened in each round")),
    SectionView("idea", Phrase("The idea behind each game")),
    SectionView("questions", Phrase("How people voted")),
    SectionView("quotes", Phrase("In their own words")),
    SectionView("commitments", Phrase("What people will do next")),
]


def build(folded: Folded, snapshot: Snapshot, logos: Logos, editing: bool) -> Document:
    """It has every section. For its editor it also has answers to choose from."""
    state, listed = snapshot.state, snapshot.directory
    games = list(dict.fromkeys(round.started.game for round in state.rounds if round.ended))
    questions, voices, picker = [], [], Picker(editing)
    commitments, most_answers, still_open = 0, 0, None
    for asked in slow_work.paced(all_asked(state)):
        known = anonymity.disclosed(snapshot, asked)
        most_answers = max(most_answers, known.count)
        if asked.commitment:
            given = written.counted([*known.answers, *known.typed_in])
            commitments += known.count + sum(answer.typed_in for answer in given)
        if known.withheld == "open" and editing:
            still_open = results.question_view(snapshot, asked).text
        elif asked.form == "text" and (known.answers or (editing and asked.on_paper)):
            voices.append(picker.voices(snapshot, asked, known.answers))
        elif known.answers and not asked.slate:  # A vote is shown with what it was among.
            questions.append(results.overall(snapshot, asked, known))
    turnout = participants.in_room(state, most_answers)
    charts = [f"{game}.{topic}" for game in GAMES for topic in GAMES[game].charts]
    more = (
        f"{r.game.name}.{topic}" for r in state.rounds for topic in r.game.more_charts(r.tables)
    )
    charts += dict.fromkeys(more)
    usual = (*(section.key for section in _SECTIONS), *charts)
    if (choices := Report.of(listed).choices).sections is None:
        choices = replace(choices, sections=usual)
    offers = choosing.offers(proposing.candidates(folded, questions), listed)
    return Document(
        choices,
        [*_SECTIONS, *(section for game in games for section in _charts(game))],
        data_uri(logos.client),
        data_uri(logos.facilitator),
        turnout.people,
        turnout.bots,
        commitments,
        [Idea(g, GAMES[g].title, GAMES[g].premise, spoilers.idea(g, state.rounds)) for g in games],
        questions,
        voices,
        still_open,
        choosing.kept(offers, choices),
        offers,
        recommendations.parsed(choices.commentary),
        tables.of(snapshot),
    )


def as_shared(whole: Document, with_names: bool) -> Document:
    """Without what was not chosen, which must not be in the page's source either."""
    sections = whole.choices.sections or ()

    def chosen(voices: Voices) -> Voices:
        wanted = ("commitments" if voices.question.commitment else "quotes") in sections
        quotes = voices.quotes if wanted else []
        cards = [replace(q.card, id="", who=q.card.who if with_names else None) for q in quotes]
        themes = voices.themes if wanted else []
        return replace(voices, themes=themes, quotes=[Quote(card, quoted=True) for card in cards])

    return replace(
        whole,
        choices=replace(whole.choices, kept={}, order=(), rewordings={}),
        offers=[],
        ideas=[
            idea if "idea" in sections else replace(idea, paragraphs=[]) for idea in whole.ideas
        ],
        questions=[replace(asked, has_removed=False) for asked in whole.questions]
        if "questions" in sections
        else [],
        tables=whole.tables if "rounds" in sections else None,
        voices=[voices for voices in map(chosen, whole.voices) if voices.quotes or voices.themes],
    )


def data_uri(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}" if png else ""


def _charts(name: str) -> list[SectionView]:
    game = GAMES[name]
    return [
        SectionView(f"{name}.{topic}", title, game=game.title)
        for topic, title in game.slide_titles.items()
        if topic not in ("lesson", "questions")  # The document has the idea, and asks nothing.
    ]
