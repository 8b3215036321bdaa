from datetime import timedelta

import pytest
from django.utils import timezone

from survival.people.privacy import what_is_kept


@pytest.mark.parametrize(("due_in", "days"), [(None, 30), (-5, 30), (9.5, 40)])
def test_homework_that_is_not_due_yet_is_kept_that_much_longer(settings, due_in, days):
    settings.RETENTION_DAYS = 30
    due = due_in and timezone.now() + timedelta(days=due_in)
    assert f"kept for {days} days" in what_is_kept(due)
