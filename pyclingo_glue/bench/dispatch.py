"""Has runs made, on this machine or on a Dask cluster."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import contextmanager

import pyclingo_glue as glue
from pyclingo_glue.bench.journal import Record
from pyclingo_glue.bench.trial import Trial
from pyclingo_glue.core.cluster import connected
from pyclingo_glue.core.parcel import Parcel

Submit = Callable[[Trial], Future[Record]]


def measured(
    trials: Sequence[Trial], jobs: int, scheduler: str | None
) -> Generator[tuple[Trial, Record]]:
    """Each trial with its record, as they end. One that does not come back is `lost`."""
    with _cluster(scheduler) if scheduler else _threads(jobs) as submit:
        futures = {submit(trial): trial for trial in trials}
        for future in as_completed(futures):
            trial = futures[future]
            try:
                record = future.result()
            except glue.InputError:
                raise
            except Exception as error:
                first_line = str(error).partition("\n")[0] or "the scheduler gave it up"
                record = trial.lost(f"{type(error).__name__}: {first_line[:200]}")
            yield trial, record


@contextmanager
def _threads(jobs: int) -> Iterator[Submit]:
    """Threads are enough here: a run does its work in a process of its own."""
    threads = ThreadPoolExecutor(jobs)
    try:
        yield lambda trial: threads.submit(trial.measure)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _cluster(scheduler: str) -> Iterator[Submit]:
    client = connected(scheduler)
    executor = client.get_executor(pure=False)

    def submit(trial: Trial) -> Future[Record]:
        parcel = Parcel.of(trial)
        future: Future[Record] = Future()
        try:
            future = executor.submit(_measure, parcel.data)
        except Exception as error:  # the scheduler is gone
            future.set_exception(error)
        return future

    with client:
        yield submit


def _measure(data: bytes) -> Record:
    trial: Trial = Parcel(data).open()[0]
    return trial.measure()
