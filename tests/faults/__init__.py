import pytest

pytest.register_assert_rewrite("tests.faults.fixtures", "tests.faults.hall", "tests.faults.phones")
