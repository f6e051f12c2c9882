"""Giving the system back the memory that finished work took."""

import ctypes
import gc
import os
import traceback
from collections.abc import Callable

_LIBC = ctypes.CDLL(None)
# Other C libraries lack these calls, and return large blocks by themselves.
_IS_GLIBC = hasattr(_LIBC, "gnu_get_libc_version")
_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK_BYTES = 128 * 1024


def keep_large_blocks_apart() -> None:
    """So that each is returned when it is freed.

    By default glibc stops doing so after the first, and bodies that grow side by side then leave
    holes of a quarter of their size.
    """
    if _IS_GLIBC:
        _LIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)


def give_back() -> None:
    """Without this, what large requests leave behind adds up to as much again as one takes.

    A full collection frees the body that a refusal's traceback holds. It also empties Python's
    lists of spare objects, each of which can keep a megabyte from being returned.
    """
    gc.collect()
    if _IS_GLIBC:
        _LIBC.malloc_trim(0)


def made_apart(make: Callable[[], bytes]) -> Callable[[], bytes]:
    """Makes it now, in a child process. The contract would leave 4 MB of holes in every worker."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(make())
            os._exit(0)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        made = pipe.read()
    if os.waitpid(child, 0)[1]:
        raise ChildProcessError("the contract could not be written")
    return lambda: made
