"""Whatever was played, the changes that a dashboard is sent add up to the whole view."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from survival.rooms.transport import changes
from tests.random_rooms.feeds import as_sent, dashboard_views


def test_the_merged_feed_equals_the_whole_view_at_every_moment_of_random_rooms():
    kinds = Counter()
    for seed in range(30):
        merged, *views = dashboard_views(seed)
        for view in views:
            sent = as_sent(merged, view)
            kinds.update(key for change in sent for key in change)
            merged = changes.apply(merged, sent)
            assert merged == view, seed
    assert kinds.keys() >= {"to", "insert", "field", "except"}


values = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from(["a", 0.5]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=12,
)
cells = st.sampled_from([None, 2, 3, 0.5, "a", [2], {}, {"a": 2}, {"a": 3}, {"a": "b"}])
rows = st.lists(st.dictionaries(st.sampled_from("abc"), cells), min_size=6, max_size=8)


@given(st.tuples(values, values) | st.tuples(rows, rows))
def test_any_json_can_be_turned_into_any_other(pair):
    old, new = json.loads(json.dumps(pair))
    assert changes.apply(old, as_sent(old, new)) == new


def test_a_figure_that_moves_in_every_row_is_one_short_change():
    def hands(left, without_red):
        return [
            {"seat": seat, "hand": {"red": seat % 2}, "left": without_red if seat % 2 else left}
            for seat in range(2000)
        ]

    assert as_sent(hands(9, 9), hands(8, None)) == [
        {"at": [], "field": "left", "add": -1, "by": "hand", "except": [[{"red": 1}, None]]}
    ]


@pytest.mark.parametrize("trader", [0, 1, 500, 1999])
def test_it_stays_short_wherever_the_trader_sits_and_whoever_holds_the_same_hand(trader):
    old = [{"seat": seat, "hand": {"red": seat % 2}, "left": 9} for seat in range(2000)]
    new = [{**row, "left": 8} for row in old]
    new[trader] = {"seat": trader, "hand": {"domino": 1}, "left": 9}
    sent = as_sent(old, new)
    assert len(sent) == 3
    assert changes.apply(old, sent) == new


def test_a_row_that_arrives_while_all_the_others_move_keeps_its_own_figure():
    def rows(count, left):
        return [{"seat": seat, "left": left} for seat in range(count)]

    assert changes.apply(rows(50, 9), as_sent(rows(50, 9), rows(51, 10))) == rows(51, 10)
