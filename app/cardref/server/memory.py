"""Giving the system back the memory that finished work took."""

import ctypes
import gc

# glibc keeps up to 64 MB of freed memory for itself. Other C libraries lack this call.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)


def give_back() -> None:
    """Without this, what large requests leave behind adds up to as much again as one takes.

    A full collection frees the body that a refusal's traceback holds. It also empties Python's
    lists of spare objects, each of which can keep a megabyte from being returned.
    """
    gc.collect()
    if _malloc_trim is not None:
        _malloc_trim(0)
