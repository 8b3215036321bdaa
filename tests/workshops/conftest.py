import pytest

from tests.workshops.group import Group


@pytest.fixture
def group(fran):
    return Group(fran)
