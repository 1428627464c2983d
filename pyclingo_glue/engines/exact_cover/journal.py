"""The file of `count --resume`: a line of JSON for each count, and one for each finished part."""

import hashlib
import json
from pathlib import Path
from typing import Any

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.engines.exact_cover.layout import Plan
from pyclingo_glue.engines.exact_cover.parts import Division, Tally
from pyclingo_glue.engines.exact_cover.tables import Tables

FORMAT = "pyclingo-glue parts 1"
_OPENING = '{"format": "pyclingo-glue'


def key_of(tables: Tables) -> str:
    """What a part holds depends on the tables, and on the code that orders the tree."""
    code = [Path(__file__).with_name(f"{name}.py").read_bytes() for name in ("search", "layout")]
    return hashlib.sha256(repr([tables, code]).encode()).hexdigest()[:24]


class Journal:
    """Lines are only added, so one file may serve several counts, and a kill loses none."""

    def __init__(self, path: Path | None, key: str) -> None:
        self.path, self.key = path, key
        self.division: Division | None = None
        self.done: dict[int, Tally] = {}
        self.has_other_counts = False
        for number, line in enumerate(self._lines(), 1):
            try:
                self._take(json.loads(line))
            except (ValueError, TypeError, LookupError):
                is_cut_by_a_kill = line.startswith(_OPENING) or _OPENING.startswith(line)
                if not is_cut_by_a_kill:
                    cause = "this is no file of count --resume; name another"
                    raise InputError(cause, file=str(path), line=number) from None

    def begin(self, division: Division) -> None:
        self.division = division
        self._append({})

    def finish(self, part: int, tally: Tally) -> None:
        self.done[part] = tally
        self._append({"part": part, **tally._asdict()})

    def _take(self, record: dict[str, Any]) -> None:
        """Every line names its division, since two runs that start at once may differ in it."""
        if record["format"] != FORMAT:
            raise ValueError
        if record["count"] != self.key:
            self.has_other_counts = True
            return
        plan, depth, parts = record["division"]
        division = Division(Plan(*plan), depth, parts)
        self.division = self.division or division
        if "part" in record and division == self.division:
            self.done[record["part"]] = Tally(record["covers"], record["classes"])

    def _lines(self) -> list[str]:
        if self.path is None or not self.path.exists():
            return []
        return self.path.read_text("utf-8", "replace").splitlines()

    def _append(self, fields: dict[str, int]) -> None:
        if self.path is None:
            return
        record = {"format": FORMAT, "count": self.key, "division": self.division, **fields}
        try:
            with self.path.open("a", encoding="utf-8") as file:
                file.write(f"\n{json.dumps(record)}")  # it begins a line, even after a kill
        except OSError as error:
            raise InputError(f"cannot write it: {error.strerror}", file=str(self.path)) from None
