import pytest

from knockmdown.models import Practice
from knockmdown.practice import pupils
from tests.knockmdown.practice.visiting import TEACHERS, post

THROTTLES = ("_each_device", "_each_link", "_all_links", "_looks_of_a_device", "_looks_at_a_link")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The real limits, on a clock that moves only when a test moves it."""
    clock = Clock()
    for name in THROTTLES:
        monkeypatch.setattr(getattr(pupils, name), "_clock", clock)
        monkeypatch.setattr(getattr(pupils, name), "_full_at", {})
    return clock


@pytest.fixture
def link(fran_client):
    def make(**terms):
        return Practice.objects.get(pk=post(fran_client, f"{TEACHERS}new/", {"terms": terms})["id"])

    return make
