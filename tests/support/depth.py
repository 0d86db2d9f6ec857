"""How far the tests that draw a sample go: quickly by default, or on with RAILBIRD_EXHAUSTIVE."""

import os

import pytest

EXHAUSTIVE = bool(os.getenv("RAILBIRD_EXHAUSTIVE"))

only_if_exhaustive = pytest.mark.skipif(not EXHAUSTIVE, reason="set RAILBIRD_EXHAUSTIVE to run")


def sample_size(*, quick, exhaustive):
    return exhaustive if EXHAUSTIVE else quick
