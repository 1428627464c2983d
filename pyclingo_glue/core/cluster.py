"""The way to a Dask cluster."""

from typing import Any

from pyclingo_glue.core.errors import InputError

SCHEDULER_SECONDS = 10


def connected(scheduler: str) -> Any:
    """A Dask client, to use in a `with` block."""
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'dask[distributed]'") from None
    try:
        return Client(scheduler, timeout=SCHEDULER_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"no scheduler answers at {scheduler}: {error}") from None
