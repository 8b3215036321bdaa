"""The operator's notice and the teacher's, and a pupil's agreement to them."""

from knockmdown.models import Practice, Pupil
from survival.engine import tokens
from survival.engine.wording import Refusal
from survival.people.privacy import Notice, operators_notice


class AgreementNeeded(Refusal):
    def __init__(self) -> None:
        super().__init__("Please read the notice and agree to it first.")


def of_link(practice: Practice) -> list[Notice]:
    both = operators_notice(), Notice(practice.notice, practice.must_agree)
    return [notice for notice in both if notice.text]


def agreement(practice: Practice) -> str:
    """Stands for the words to be agreed to, so that new words are asked about. Empty if none."""
    required = [notice.in_a_line() for notice in of_link(practice) if notice.required]
    return tokens.digest("\n".join(required)) if required else ""


def require(pupil: Pupil, agrees_now: bool | str = False) -> None:
    """A page agrees with the `agreement` of the words that it showed, which may since be others."""
    if agreement(pupil.practice) in ("", pupil.agreed):
        return
    if agrees_now not in (True, agreement(pupil.practice)):
        raise AgreementNeeded
    pupil.agreed = agreement(pupil.practice)
    Pupil.objects.filter(pk=pupil.pk).update(agreed=pupil.agreed)
