"""Who may be named on a wall."""

from hypothesis import given
from hypothesis import strategies as st

from survival.engine.naming import nameable


@given(st.lists(st.integers(0, 5), max_size=14))
def test_nobody_in_the_lower_half_is_named_or_follows_from_who_is(ranks):
    named = nameable(dict(enumerate(ranks)), 5)
    assert 2 * len(named) < len(ranks) or not ranks
    for seat in named:
        assert sum(rank > ranks[seat] for rank in ranks) > sum(rank < ranks[seat] for rank in ranks)


def test_a_large_room_names_its_best_five():
    assert nameable({seat: -seat for seat in range(1, 49)}, 5) == [48, 47, 46, 45, 44]
