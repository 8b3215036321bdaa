import pytest
from django.contrib.auth.models import User
from django.test import Client

from survival.engine.log import Role
from survival.review import archive
from survival.workshops.agenda.commands import Next
from survival.workshops.agenda.steps.welcome import WelcomeStep
from survival.workshops.questions.commands import Close, GiveAnswer, Moderate
from survival.workshops.slides.commands import WriteSlide
from tests.group import picture, save_report
from tests.review.typed import FORMULA, post
from tests.review.workshop import record_of, stored, whole_workshop


@pytest.fixture(scope="session")
def workshop():
    """Shared, so no test may play on in it."""
    return whole_workshop()


@pytest.fixture(scope="session")
def archived(workshop):
    return archive.write(record_of(workshop))


@pytest.fixture
def played(workshop, fran):
    return stored(workshop, fran)


@pytest.fixture
def gus(fran):
    """Another facilitator."""
    return User.objects.create_user("gus")


@pytest.fixture
def gus_client(gus):
    client = Client()
    client.force_login(gus)
    return client


@pytest.fixture
def whole(group, fran_client):
    """A workshop that has used all that can be typed."""
    group.follow(WelcomeStep(minutes=1, notes="Zqnotes"))
    group.lead(Next(), WriteSlide("Zqslide"))
    group.ask("number", "How many?", answers=[4, 2.5, 4])
    group.play(survivors=2)
    group.ask("choice", "Which?", ("This", "That"), answers=[1, 1, 0])
    group.ask("text", "Zqquestion", named=True, answers=[FORMULA, "Zqanswer"])
    group.ask("text", "On Monday I will…", commitment=True, answers=["Zqpromise", "first try"])
    group.do(2, GiveAnswer(4, text="listen"))
    group.do(3, GiveAnswer(4, text="unread"))
    group.lead(Close())
    cards = group.sees(Role.FACILITATOR)["inbox"]["waiting"]["cards"]
    group.lead(Moderate(4, True, tuple(card["id"] for card in cards if card["text"] != "unread")))
    choices = {"client": "Zqclient", "commentary": "Zqcommentary\r\n\r\nMore.", "accent": "#102030"}
    assert "error" not in save_report(fran_client, group.room, **choices)
    assert post(fran_client, group, "logo", picture())["logo"].startswith("data:image/png")
    assert "error" not in post(
        fran_client, group, "logo", picture(size=(30, 30)), whose="facilitator"
    )
    return group
