"""Puts a process's clocks ahead by one second for each byte in the file that SKIPPED names."""

import os
import time
from pathlib import Path

_SKIPPED = Path(os.environ["SKIPPED"])
_time_ns, _monotonic = time.time_ns, time.monotonic

time.time_ns = lambda: _time_ns() + _SKIPPED.stat().st_size * 10**9
time.monotonic = lambda: _monotonic() + _SKIPPED.stat().st_size
