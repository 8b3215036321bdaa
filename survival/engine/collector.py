"""How long Python's garbage collector has held this process up.

One collection in a large process outlasts a solver's whole search, and must not use up its time.
"""

import gc
import time

_paused = _began = 0.0


def paused_seconds() -> float:
    return _paused


def _note(phase: str, _: object) -> None:
    global _paused, _began
    if phase == "start":
        _began = time.thread_time()
    else:
        _paused += time.thread_time() - _began


gc.callbacks.append(_note)
