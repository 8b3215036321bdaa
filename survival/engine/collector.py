"""How much of this thread's processor time Python's garbage collector has taken.

One collection in a large process outlasts a solver's whole search, and must not use up its time.
"""

import gc
import threading
import time


class _Thread(threading.local):
    paused = began = 0.0


_thread = _Thread()


def paused_seconds() -> float:
    return _thread.paused


def _note(phase: str, _: object) -> None:
    if phase == "start":
        _thread.began = time.thread_time()
    else:
        _thread.paused += time.thread_time() - _thread.began


gc.callbacks.append(_note)
