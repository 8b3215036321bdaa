import pytest

pytest.register_assert_rewrite("tests.faults.fixtures", "tests.faults.hall")

from tests.faults.fixtures import launch, postgres, redis, shared  # noqa: E402, F401
