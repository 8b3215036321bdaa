"""What a pupil is shown of a practice link. It has nothing of the list."""

from base64 import b64encode
from datetime import datetime
from hashlib import shake_256

import numpy as np
from django.utils.crypto import salted_hmac
from msgspec import Struct

from knockmdown.debrief import talking
from knockmdown.dice import Dice
from knockmdown.limits import Board, chances_of
from knockmdown.models import Practice, Pupil
from knockmdown.play.screens import DiceView, dice_view
from knockmdown.practice import notices, rules
from knockmdown.solver.advice import nearest_optima
from survival.engine.wording import Phrase
from survival.people.privacy import what_is_kept

# Enough for the largest board and the averages of the most tries, as JSON.
_PAD_BYTES = 768


class PracticeView(Struct):
    title: str
    # With no odds if each pupil has a spinner of their own.
    dice: DiceView
    own_spinners: bool
    tokens: int
    due: str | None
    overdue: bool
    tries_allowed: int
    showing: str
    tries_before_optimum: int
    what_is_kept: str
    notices: list[str]
    # What a pupil's `agreed` must be. It is empty if no notice needs agreeing to.
    agreement: str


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
    dice: DiceView
    agreed: str
    boards: list[Board]
    best: Best | None
    own_device: bool
    # Random bytes in Base64, under which their browser keeps what it has not sent.
    pad: str


def of_practice(practice: Practice) -> PracticeView:
    return PracticeView(
        title=practice.title,
        dice=_dice(practice),
        own_spinners=practice.own_spinners,
        tokens=practice.settings["tokens"],
        due=_iso(practice.due),
        overdue=rules.is_overdue(practice),
        tries_allowed=practice.tries_allowed,
        showing=practice.showing,
        tries_before_optimum=rules.tries_before_optimum(practice),
        what_is_kept=what_is_kept(practice.due),
        notices=[notice.text for notice in notices.of_link(practice)],
        agreement=notices.agreement(practice),
    )


def of_pupil(pupil: Pupil, own_device: bool) -> PupilView:
    practice, tries = pupil.practice, list(pupil.tries.order_by("number"))
    boards, best = [tuple(each.board) for each in tries], None
    if rules.show_optimum(pupil, len(tries)):
        chances = chances_of(pupil.weights)
        latest = np.array(boards[-1:] or practice.optima[:1])
        nearest = tuple(nearest_optima(latest, practice.optima, chances)[0].tolist())
        rolls, fewest = [each.expected_rolls for each in tries], practice.fewest_rolls
        verdict = talking.beside_the_best(rolls[-1], fewest, nearest == boards[-1]) if tries else []
        best = Best(
            board=nearest,
            fewest_rolls=fewest,
            rolls=rolls,
            verdict=verdict,
            improvement=talking.improvement(rolls, fewest),
        )
    return PupilView(
        id=pupil.pk,
        name=pupil.name,
        dice=_dice(practice, pupil.spinner),
        agreed=pupil.agreed,
        boards=boards,
        best=best,
        own_device=own_device,
        pad=_pad(pupil),
    )


def _dice(practice: Practice, spinner: list[float] | None = None) -> DiceView:
    settings, dice = rules.game_of(practice)
    if not practice.own_spinners:
        return dice_view(dice, settings.odds_shown, settings.odds_as or "percent")
    own = Dice("spinner", dice.labels, tuple(spinner or dice.weights))
    # A spinner has no grid of throws.
    odds_as = settings.odds_as in ("ways", "grid")
    return dice_view(own, settings.odds_shown and bool(spinner), "ways" if odds_as else "percent")


def _pad(pupil: Pupil) -> str:
    seed = salted_hmac("practice pad", f"{pupil.pk} {pupil.likeness}", algorithm="sha256")
    return b64encode(shake_256(seed.digest()).digest(_PAD_BYTES)).decode()


def _iso(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None
