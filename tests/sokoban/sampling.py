import pytest


def sampled(cases, every):
    """For `parametrize`: the first case and every so many after it are quick, and the rest slow."""
    return [
        pytest.param(case, marks=[pytest.mark.slow] if place % every else [])
        for place, case in enumerate(cases)
    ]
