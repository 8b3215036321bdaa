import pytest

from tests.group import Group


@pytest.fixture
def group(fran):
    return Group(fran)
