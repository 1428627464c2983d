"""The results on disk: a line for each run, written the moment that it ends."""

import fcntl
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.core.files import write_whole

FORMAT = 1

Record = dict[str, Any]


class Journal:
    """`results.jsonl` holds the runs of today's suite, and `superseded.jsonl` all others."""

    def __init__(self, folder: Path) -> None:
        self.results, self.superseded = folder / "results.jsonl", folder / "superseded.jsonl"
        stored = (*_read(self.superseded), *_read(self.results))
        self._runs = {_identity(record): record for record in stored}
        self.latest = {record["key"]: record for record in self._runs.values()}
        """By their keys. A run that was made again has several records with one key."""

    def append(self, record: Record) -> None:
        self._runs[_identity(record)] = self.latest[record["key"]] = record
        with self.results.open("a", encoding="utf-8") as file:
            file.write(json.dumps(record) + "\n")

    def arrange(self, keys: Iterable[str]) -> list[Record]:
        """Make the runs with these keys the current ones. A kill between the writes loses none."""
        current = {key: self.latest[key] for key in keys if key in self.latest}
        others = [run for run in self._runs.values() if current.get(run["key"]) is not run]
        if others:
            _write(self.superseded, self._runs.values())
        _write(self.results, current.values())
        if others:
            _write(self.superseded, others)
        else:
            self.superseded.unlink(missing_ok=True)
        return list(current.values())


def _identity(record: Record) -> tuple[object, ...]:
    return record["key"], record.get("finished"), record.get("wall_seconds")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    handle = os.open(folder / ".lock", os.O_WRONLY | os.O_CREAT)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise glue.InputError("another benchmark is writing here", file=str(folder)) from None
        yield
    finally:
        os.close(handle)


def _write(path: Path, records: Iterable[Record]) -> None:
    write_whole(path, "".join(json.dumps(record) + "\n" for record in records))


def _read(path: Path) -> Iterator[Record]:
    rows = path.read_bytes().splitlines(keepends=True) if path.exists() else []
    for line, row in enumerate(rows, 1):
        try:
            record = json.loads(row)
        except ValueError:
            if not row.strip() or not row.endswith(b"\n"):  # a kill cut the last line short
                continue
            record = None
        if not isinstance(record, dict) or record.get("format") != FORMAT or "key" not in record:
            cause = "this is no result that this version can read; mend it, or name another --out"
            raise glue.InputError(cause, file=str(path), line=line)
        yield record
