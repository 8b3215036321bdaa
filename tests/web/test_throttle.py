from survival.web.throttle import Throttle


def test_a_bucket_allows_a_burst_and_then_refills():
    now = [100.0]
    throttle = Throttle(rate=2, burst=3, clock=lambda: now[0])
    assert [throttle.allows("a") for _ in range(4)] == [True, True, True, False]
    assert throttle.allows("b")
    now[0] += 0.5
    assert [throttle.allows("a") for _ in range(2)] == [True, False]
