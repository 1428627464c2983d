import os

import pytest

SOAK = int(os.getenv("SOKOBAN_SOAK", "1"))
"""How many times as many random levels the slow tests try."""


def sampled(cases, every):
    """For `parametrize`: the first case and every so many after it are quick, and the rest slow."""
    return [
        pytest.param(case, marks=[pytest.mark.slow] if place % every else [])
        for place, case in enumerate(cases)
    ]
