"""What a teacher and a pupil can do with a practice link, and within which limits."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Literal

from django.db import transaction
from django.utils import timezone
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from knockmdown.dice import Dice
from knockmdown.limits import Board, chances_of, checked_board
from knockmdown.models import Practice, Pupil, Try
from knockmdown.play.settings import Settings, Setup, dice_for, settings_for
from knockmdown.practice import finding, notices, spinners
from knockmdown.solver import expected_rolls
from knockmdown.solver.search import optima
from survival.engine import typed_text
from survival.engine.log import plain, read
from survival.engine.wording import Refusal
from survival.people.privacy.notices import Notice, clean_notice
from survival.rooms.seats import names
from survival.rooms.store import erasing
from survival.web import editing

# The longest list, and 500 walk-ins.
MOST_PUPILS = 2_500
MOST_TRIES = 50
USUAL_TRIES = 10
TRIES_BEFORE_THE_OPTIMUM = 3
FIRST_YEAR, LAST_YEAR = 2000, 2999


class ShutOut(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "Your code has changed, or your teacher has merged your work or taken your name "
            "off the list. Reload to go on."
        )


class Terms(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a teacher can still change after making the link."""

    title: str = ""
    due: Annotated[datetime, Meta(tz=True)] | None = None
    tries_allowed: Annotated[int, Meta(ge=1, le=MOST_TRIES)] = USUAL_TRIES
    showing: Literal["later", "after_tries", "when_due", "now"] = "later"
    notice: str = ""
    must_agree: bool = False


def create(owner_id: int, setup: Setup, terms: Terms, own_spinners: bool = False) -> Practice:
    settings, terms = settings_for(setup), _cleaned(terms)
    best = optima(settings.tokens, chances_of(settings.weights))
    if terms.due and terms.due < timezone.now():
        raise Refusal("That due date has already passed.")
    practice = Practice(
        owner_id=owner_id,
        settings=plain(settings),
        optima=best,
        fewest_rolls=expected_rolls(best[0], settings.weights),
        **asdict(terms),
    )
    if own_spinners:
        practice.mark_for_a_copy = spinners.mark_for_a_copy(practice)
    practice.save()
    return practice


@transaction.atomic
def change(practice: Practice, changes: Mapping[str, editing.Change]) -> editing.Fields:
    lock(practice)
    practice.refresh_from_db()
    before = terms_of(practice)

    def clean(fields: editing.Fields) -> editing.Fields:
        return _as_fields(_cleaned(read(fields, Terms), practice.due))

    stored = editing.merged(before, changes, clean)
    Practice.objects.filter(pk=practice.pk).update(**asdict(read(stored, Terms)))
    return stored


def terms_of(practice: Practice) -> editing.Fields:
    return _as_fields(Terms(**{name: getattr(practice, name) for name in Terms.__struct_fields__}))


def game_of(practice: Practice) -> tuple[Settings, Dice]:
    settings = read(practice.settings, Settings)
    return settings, dice_for(settings)


def is_overdue(practice: Practice) -> bool:
    return practice.due is not None and practice.due < timezone.now()


def tries_before_optimum(practice: Practice) -> int:
    return min(TRIES_BEFORE_THE_OPTIMUM, practice.tries_allowed)


def tries_that_count(practice: Practice) -> int:
    """How many one pupil can make before they run out or are shown the optimum."""
    shows_it = practice.showing == Practice.Showing.AFTER_TRIES
    return tries_before_optimum(practice) if shows_it else practice.tries_allowed


def show_optimum(pupil: Pupil, tries: int) -> bool:
    """Whether to send it to a pupil who has made so many tries. The first time is recorded."""
    if not _offers_optimum(pupil.practice, tries):
        return False
    if pupil.shown_optimum is None:
        Pupil.objects.filter(pk=pupil.pk, shown_optimum=None).update(shown_optimum=timezone.now())
    return True


def _offers_optimum(practice: Practice, tries: int) -> bool:
    # Until their first board a pupil's page is the form for it, with no place for the optimum.
    if not (tries or is_overdue(practice)):
        return False
    match practice.showing:
        case Practice.Showing.AFTER_TRIES:
            return tries >= tries_before_optimum(practice)
        case Practice.Showing.WHEN_DUE:
            return is_overdue(practice)
    return practice.showing == Practice.Showing.NOW


@transaction.atomic
def enrol(practice: Practice, wanted: str, device: str) -> Pupil:
    """A walk-in. A name that is taken gets a number."""
    lock(practice)
    if practice.pupils.count() >= MOST_PUPILS:
        raise Refusal("This link is full: it takes {limit} pupils.", limit=MOST_PUPILS)
    name, twin = wanted, 1
    while finding.named(practice, name).exists():
        name = f"{wanted} ({(twin := twin + 1)})"
    return start(Pupil(practice=practice, device=device), name)


def start(pupil: Pupil, name: str) -> Pupil:
    _require_open(pupil.practice)
    pupil.name, pupil.likeness = name, names.likeness(name)
    pupil.save()
    return pupil


def try_board(pupil: Pupil, number: int, allocation: Board) -> None:
    """`number` is which try the pupil means, so that one which is sent twice counts once."""
    practice = pupil.practice
    board = checked_board(allocation, len(pupil.weights), practice.settings["tokens"])
    rolls = expected_rolls(board, pupil.weights)
    with transaction.atomic():
        hold(pupil)
        if pupil.tries.filter(number=number, board=list(board)).exists():
            return
        _require_open(practice)
        notices.require(pupil)
        if (made := pupil.tries.count()) >= practice.tries_allowed:
            raise Refusal("You have used all your tries.")
        Try.objects.create(
            pupil=pupil,
            number=made + 1,
            board=board,
            expected_rolls=rolls,
            after_optimum=Pupil.objects.filter(pk=pupil.pk).exclude(shown_optimum=None).exists(),
        )


@transaction.atomic
def remove(practice: Practice, pupil_id: int) -> None:
    lock(practice)
    if practice.pupils.filter(pk=pupil_id).delete()[0]:
        erasing.renew_key(Practice, practice.pk)


def _cleaned(terms: Terms, due_before: datetime | None = None) -> Terms:
    if terms.showing == "when_due" and not terms.due:
        raise Refusal("To show the best board after the due date, give a due date.")
    # Near the ends of the calendar, some time zones have no date for a moment.
    if terms.due and terms.due != due_before and not FIRST_YEAR <= terms.due.year <= LAST_YEAR:
        raise Refusal("That due date is too far from today. Check its year.")
    notice = clean_notice(Notice(terms.notice, terms.must_agree)).text
    due = terms.due and terms.due.astimezone(UTC)
    return replace(terms, title=typed_text.clean_title(terms.title), due=due, notice=notice)


def _as_fields(terms: Terms) -> editing.Fields:
    return asdict(terms) | {"due": terms.due and terms.due.isoformat()}


def lock(practice: Practice) -> None:
    """Writing the row holds it until the transaction ends, on either database."""
    if not Practice.objects.filter(pk=practice.pk).update(used=timezone.now()):
        raise Refusal("The teacher has deleted this link.")


def hold(pupil: Pupil) -> None:
    """Locks their link. They may have been erased or merged since they were read."""
    lock(pupil.practice)
    if not Pupil.objects.filter(pk=pupil.pk).exists():
        raise ShutOut


def _require_open(practice: Practice) -> None:
    if is_overdue(practice):
        raise Refusal("The due date has passed, so no more boards are taken.")
