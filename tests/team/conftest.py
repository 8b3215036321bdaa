import pytest
from django.contrib.auth.models import User
from django.test import Client


@pytest.fixture
def cole(fran):
    return User.objects.create_user("cole", password="tall ladder")


@pytest.fixture
def olive(cole):
    return User.objects.create_user("olive")


@pytest.fixture
def cole_client(cole):
    client = Client()
    client.force_login(cole)
    return client


@pytest.fixture
def change(fran_client):
    """Presses a button on an account's page, as the first account unless `by` is given."""

    def press(user, action, by=fran_client, **fields):
        return by.post(f"/team/{user.pk}/change/", {"action": action, **fields}, follow=True).text

    return press
