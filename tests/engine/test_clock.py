from survival.engine.clock import SteadyTime


def test_the_servers_time_carries_on_when_the_clock_is_set_back_and_follows_it_forward():
    system, monotonic = 5_000, 0
    now = SteadyTime(lambda: system * 10**9, lambda: monotonic * 10**9)
    system, monotonic = system - 3_600 + 2, 2
    assert now() == 5_002_000
    system = 9_000
    assert now() == 9_000_000
