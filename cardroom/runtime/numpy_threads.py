"""Keeps NumPy to one thread. On arrays as small as ours, more would only spin and take cores."""

import os

_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def limit_numpy_threads() -> None:
    """Call this before NumPy is imported, since it reads the limits as it loads."""
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
