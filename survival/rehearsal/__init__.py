"""Bots that play through the same doors as people, and the benchmarks."""
