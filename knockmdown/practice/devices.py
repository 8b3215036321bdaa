"""The browsers that open a pupil's work.

A school's computer cannot tell Ben from Ana, so its cookie alone must open nothing of hers.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q, QuerySet

from knockmdown.models import FurtherDevice, Practice, Pupil
from survival.engine import tokens

MOST_FURTHER_DEVICES = 20


class Browser(NamedTuple):
    secret: str
    # What one tab holds while a pupil is at it, unless the device is their own.
    key: str = ""

    @property
    def device(self) -> str:
        """As it is stored. With no key, for the pupils whose own device this is."""
        return tokens.digest(f"{self.secret} {self.key}")

    @property
    def keyless(self) -> list[str]:
        """The second is for pupils from before there were secret words, who now choose one."""
        return [Browser(self.secret).device, tokens.digest(self.secret)]

    @property
    def opens(self) -> list[str]:
        return [self.device, Browser(self.secret).device]


def pupils_at(practice: Practice, devices: Collection[str]) -> QuerySet[Pupil]:
    further = FurtherDevice.objects.filter(digest__in=devices).values("pupil")
    return practice.pupils.filter(Q(device__in=devices) | Q(pk__in=further)).order_by("pk")


def let_in(pupil: Pupil, browser: Browser) -> None:
    """From now on, this browser opens their work only in the way that it has just done."""
    replaced = [browser.device, *browser.keyless]
    pupil.further_devices.filter(digest__in=replaced).delete()
    if Pupil.objects.filter(pk=pupil.pk, device__in=["", *replaced]).update(device=browser.device):
        return
    pupil.further_devices.create(digest=browser.device)
    latest = pupil.further_devices.order_by("-pk").values_list("pk", flat=True)
    pupil.further_devices.filter(pk__in=list(latest[MOST_FURTHER_DEVICES:])).delete()


def shut_out(pupil: Pupil, but: Collection[str] = ()) -> None:
    Pupil.objects.filter(pk=pupil.pk).exclude(device__in=but).update(device="")
    pupil.further_devices.exclude(digest__in=but).delete()
