"""Whatever was played, the changes that a dashboard is sent add up to the whole view."""

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from survival.rooms.transport import changes
from tests import node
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
    assert kinds.keys() == {"at", "to", "insert", "remove"}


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


@pytest.mark.parametrize("trader", [0, 1, 500, 1999])
def test_a_change_to_one_row_of_many_stays_short_wherever_it_is(trader):
    old = [{"seat": seat, "hand": {"red": seat % 2}} for seat in range(2000)]
    new = [*old[:trader], {"seat": trader, "hand": {"domino": 1}}, *old[trader + 1 :]]
    assert as_sent(old, new) == [{"at": [trader, "hand"], "to": {"domino": 1}}]


def test_the_dashboards_script_merges_the_changes_of_random_rooms_into_the_whole_view():
    views = [view for seed in range(25) for view in dashboard_views(seed)]
    calls = [("apply", old, as_sent(old, new)) for old, new in pairwise(views)]
    assert any("insert" in change for _, _, sent in calls for change in sent)
    assert node.call("rooms/transport/changes.js", calls) == views[1:]
