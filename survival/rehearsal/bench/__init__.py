"""What `survival bench` measures with. The benchmarks are in each app's `benchmarks.py`."""
