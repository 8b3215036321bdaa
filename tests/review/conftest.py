import pytest
from django.contrib.auth.models import User
from django.test import Client

from survival.review import archive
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
