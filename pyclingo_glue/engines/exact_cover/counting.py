"""Counts the covers: here, on threads, or on a Dask cluster."""

import functools
import pickle
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager

from pyclingo_glue.core.cluster import connected
from pyclingo_glue.core.errors import InputError, LimitReached
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.exact_cover import loading
from pyclingo_glue.engines.exact_cover.journal import Journal, key_of
from pyclingo_glue.engines.exact_cover.layout import Layout, Plan, Words
from pyclingo_glue.engines.exact_cover.parts import Division, Tally, strides
from pyclingo_glue.engines.exact_cover.planning import Cover, Estimate

LONG_SECONDS = 1.0
"""A count that should take longer is made in parts, to show its progress."""
REPORT_SECONDS = 0.1

Futures = dict[Future[Tally], int]


def count_covers(cover: Cover, plan: Plan, estimate: Estimate, run: Run) -> Tally:
    """At a limit, what it has found so far stands as the job's offer."""
    options = run.options
    is_shared = options.threads > 1 or options.scheduler or options.resume
    if not is_shared and estimate.seconds < LONG_SECONDS:
        return _count_whole(cover, plan, run)
    journal = Journal(options.resume, key_of(cover.tables))
    if journal.division is None:
        if journal.has_other_counts:
            run.note(f"{options.resume} has no part of this count, which starts afresh")
        journal.begin(Division.of(plan, estimate))
    assert journal.division
    division, under_way = journal.division, dict[int, Tally]()
    missing = [part for part in range(division.parts) if part not in journal.done]
    run.stats |= {"parts": division.parts, "parts_resumed": len(journal.done)}
    share = _on_cluster if options.scheduler else _on_threads
    with share(cover, division, missing, under_way, run) as futures:
        while futures:
            ended, _ = wait(futures, REPORT_SECONDS, FIRST_COMPLETED)
            for future in ended:
                journal.finish(futures.pop(future), _result(future, run))
            run.offer(_total(dict(under_way) | journal.done).covers * cover.tables.factor)
            run.progress(len(journal.done), division.parts)
            if futures:
                run.check_time()
    return _total(journal.done)


def _count_whole(cover: Cover, plan: Plan, run: Run) -> Tally:
    layout = cover.layout(plan.order)
    for stride, tally in enumerate(strides(layout, layout.memory()[0], Division(plan)), 1):
        if stride % 5 == 0 or run.remaining() <= 0:
            run.offer(tally.covers * cover.tables.factor)
            run.check_time()
    return tally


def _total(tallies: dict[int, Tally]) -> Tally:
    return functools.reduce(Tally.plus, tallies.values(), Tally())


def _result(future: Future[Tally], run: Run) -> Tally:
    try:
        return future.result()
    except InputError:
        raise
    except Exception as error:
        if run.options.scheduler is None:
            raise
        raise LimitReached(f"the cluster lost a part ({type(error).__name__})") from None


@contextmanager
def _on_threads(
    cover: Cover, division: Division, parts: list[int], under_way: dict[int, Tally], run: Run
) -> Iterator[Futures]:
    layout, is_over = cover.layout(division.plan.order), threading.Event()
    memories = deque(layout.memory()[0] for _ in range(run.options.threads))

    def count_part(part: int) -> Tally:
        memory = memories.pop()
        for tally in strides(layout, memory, division, part):
            under_way[part] = tally
            if is_over.is_set():
                break
        memories.append(memory)
        return under_way[part]

    pool = ThreadPoolExecutor(run.options.threads)
    try:
        yield {pool.submit(count_part, part): part for part in parts}
    finally:
        is_over.set()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _on_cluster(
    cover: Cover, division: Division, parts: list[int], _: dict[int, Tally], run: Run
) -> Iterator[Futures]:
    """Dask runs the parts of a lost worker again, and each future gives one result."""
    with connected(str(run.options.scheduler)) as client:
        tables = client.submit(bytes, pickle.dumps(cover.tables))  # sent once, and never lost
        executor, key = client.get_executor(pure=False), key_of(cover.tables)
        yield {executor.submit(_count_afar, tables, key, division, part): part for part in parts}


def _count_afar(tables: bytes, key: str, division: Division, part: int) -> Tally:
    layout, memory = _prepared(tables, key, division.plan.order, threading.get_ident())
    return deque(strides(layout, memory, division, part), maxlen=1).pop()


@functools.lru_cache(maxsize=64)
def _prepared(tables: bytes, key: str, order: int, thread: int) -> tuple[Layout, Words]:
    cover = Cover(pickle.loads(tables), loading.functions())
    if key_of(cover.tables) != key:
        raise InputError("a worker has another version of pyclingo-glue")
    layout = cover.layout(order)
    return layout, layout.memory()[0]
