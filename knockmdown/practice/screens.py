"""What a pupil and a teacher are shown of a practice link."""

from base64 import b64encode
from collections.abc import Sequence
from datetime import datetime
from hashlib import shake_256

import numpy as np
from django.utils.crypto import salted_hmac
from msgspec import Struct

from knockmdown.debrief import talking
from knockmdown.limits import Board, chances_of
from knockmdown.models import Practice, Pupil, Try
from knockmdown.play.screens import DiceView, dice_view
from knockmdown.practice import rules
from knockmdown.solver.advice import nearest_optima
from survival.engine.wording import Phrase

# Enough for the largest board and the averages of the most tries, as JSON.
_PAD_BYTES = 768


class PracticeView(Struct):
    title: str
    dice: DiceView
    tokens: int
    due: str | None
    overdue: bool
    tries_allowed: int
    showing: str
    tries_before_optimum: int


class Best(Struct):
    """The optimum nearest to a pupil's latest board, and what each of their boards needs."""

    board: Board
    fewest_rolls: float
    rolls: list[float]
    verdict: list[Phrase]
    improvement: list[Phrase]


class PupilView(Struct):
    id: int
    name: str
    boards: list[Board]
    best: Best | None
    own_device: bool
    # Random bytes in Base64, under which their browser keeps what it has not sent.
    pad: str


class TryView(Struct):
    board: Board
    expected_rolls: float


class PupilRow(Struct):
    id: int
    name: str
    tries: int
    first: TryView | None
    # Of those made before they could see the optimum, unless all were made after.
    best: TryView | None
    after_optimum: bool
    latest: str | None


def of_practice(practice: Practice) -> PracticeView:
    settings, dice = rules.game_of(practice)
    return PracticeView(
        practice.title,
        dice_view(dice, settings.odds_shown, settings.odds_as or "percent"),
        settings.tokens,
        _iso(practice.due),
        rules.is_overdue(practice),
        practice.tries_allowed,
        practice.showing,
        rules.tries_before_optimum(practice),
    )


def of_pupil(pupil: Pupil, own_device: bool) -> PupilView:
    practice, tries = pupil.practice, list(pupil.tries.order_by("number"))
    boards, best = [tuple(each.board) for each in tries], None
    if rules.show_optimum(pupil, len(tries)):
        chances = chances_of(practice.settings["weights"])
        latest = np.array(boards[-1:] or practice.optima[:1])
        nearest = tuple(nearest_optima(latest, practice.optima, chances)[0].tolist())
        rolls, fewest = [each.expected_rolls for each in tries], practice.fewest_rolls
        verdict = talking.beside_the_best(rolls[-1], fewest, nearest == boards[-1]) if tries else []
        best = Best(nearest, fewest, rolls, verdict, talking.improvement(rolls, fewest))
    return PupilView(pupil.pk, pupil.name, boards, best, own_device, _pad(pupil))


def class_list(practice: Practice) -> list[PupilRow]:
    made: dict[int, list[Try]] = {}
    for each in Try.objects.filter(pupil__practice=practice).order_by("number"):
        made.setdefault(each.pupil_id, []).append(each)
    pupils = sorted(practice.pupils.all(), key=lambda pupil: pupil.likeness)
    return [_row(pupil, made.get(pupil.pk, [])) for pupil in pupils]


def _pad(pupil: Pupil) -> str:
    seed = salted_hmac("practice pad", f"{pupil.pk} {pupil.likeness}", algorithm="sha256")
    return b64encode(shake_256(seed.digest()).digest(_PAD_BYTES)).decode()


def _row(pupil: Pupil, tries: Sequence[Try]) -> PupilRow:
    if not tries:
        return PupilRow(pupil.pk, pupil.name, 0, None, None, False, None)
    best = min(tries, key=lambda each: (each.after_optimum, each.expected_rolls))
    shown = (TryView(tuple(each.board), each.expected_rolls) for each in (tries[0], best))
    return PupilRow(
        pupil.pk,
        pupil.name,
        len(tries),
        next(shown),
        next(shown),
        best.after_optimum,
        _iso(tries[-1].at),
    )


def _iso(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None
