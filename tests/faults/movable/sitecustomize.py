"""Puts a process's clocks ahead by one second for each byte in the file that SKIPPED names.

The date starts from LATE milliseconds ago.
"""

import os
import time
from pathlib import Path

_SKIPPED = Path(os.environ["SKIPPED"])
_LATE = int(os.environ["LATE"]) * 10**6
_time_ns, _monotonic = time.time_ns, time.monotonic

time.time_ns = lambda: _time_ns() - _LATE + _SKIPPED.stat().st_size * 10**9
time.monotonic = lambda: _monotonic() + _SKIPPED.stat().st_size
