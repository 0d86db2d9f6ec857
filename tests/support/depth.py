"""How far the tests that draw a sample go: quickly by default, or on with RAILBIRD_EXHAUSTIVE."""

import os

EXHAUSTIVE = bool(os.getenv("RAILBIRD_EXHAUSTIVE"))


def sample_size(*, quick, exhaustive):
    return exhaustive if EXHAUSTIVE else quick
