import pytest

from knockmdown.models import Practice
from knockmdown.practice import pupils
from survival.people.models import Member, PeopleList
from survival.people.personal_codes import secrets
from tests.knockmdown.practice.visiting import TEACHERS, Teacher, post

THROTTLES = ("_each_device", "_each_link", "_all_links", "_looks_of_a_device", "_looks_at_a_link")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The real limits, on a clock that moves only when a test moves it."""
    clock = Clock()
    guessing = secrets._alone, secrets._with_a_name
    for throttle in (*(getattr(pupils, name) for name in THROTTLES), *guessing):
        monkeypatch.setattr(throttle, "_clock", clock)
        monkeypatch.setattr(throttle, "_full_at", {})
    return clock


@pytest.fixture
def link(fran_client, saved_list):
    def make(people=(), own_spinners=False, setup=None, **terms):
        asked = {"terms": terms, "own_spinners": own_spinners, "setup": setup or {}}
        asked |= {"list": saved_list(people)} if people else {}
        return Practice.objects.get(pk=post(fran_client, f"{TEACHERS}new/", asked)["id"])

    return make


@pytest.fixture
def saved_list(fran):
    def save(people):
        saved = PeopleList.objects.create(owner=fran)
        Member.objects.bulk_create(
            Member(
                people_list=saved,
                position=position,
                name=person.name,
                external_id=person.id,
                email=person.email,
                group=person.group,
                gradebook=person.gradebook,
            )
            for position, person in enumerate(people)
        )
        return saved.pk

    return save


@pytest.fixture
def teacher(fran_client):
    return lambda practice: Teacher(fran_client, practice)
