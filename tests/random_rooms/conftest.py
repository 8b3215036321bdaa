import pytest

from survival.engine import amending


@pytest.fixture(autouse=True)
def as_in_a_hall(monkeypatch):
    """A hall's mappings are not always dicts. No random room is that large, so the limit falls."""
    monkeypatch.setattr(amending, "_SMALL", 2)
