"""An outside command as a contender."""

import json
import os
import re
import resource
import shlex
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, Self

import pyclingo_glue as glue
from pyclingo_glue.bench import clingo_output
from pyclingo_glue.bench.suite import matches
from pyclingo_glue.core.encodings import PATH_VARIABLE, Encodings
from pyclingo_glue.core.files import MAX_BYTES
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.serving import peak_mb
from pyclingo_glue.core.strict_yaml import write_document

STATUSES = ("solved", "unsolvable", "unknown")
KEPT_BYTES = 8 * 2**20
"""Of the end of a command's output, in case it is clingo's."""


@dataclass(frozen=True)
class Command:
    """It carries the files that it needs, for workers that do not share our folder."""

    line: str
    folder: Path
    files: dict[str, bytes]

    @classmethod
    def gather(cls, line: str, folder: Path, patterns: list[str]) -> Self:
        words = re.findall(r"[^\s'\"=;|<>&]+", line)
        named = [folder / name for word in words for name in (word, word.replace(".", "/") + ".py")]
        paths = named + [path for pattern in patterns for path in matches(pattern, folder)]
        files = {
            os.path.relpath(path, folder): path.read_bytes()
            for path in paths
            if os.path.isfile(path) and path.stat().st_size <= MAX_BYTES  # noqa: PTH113 (any word)
        }
        return cls(line, folder.resolve(), files)

    def ask(self, puzzle: glue.Puzzle[Any], options: glue.Options) -> dict[str, Any]:
        """Its answer with our measurements, or else what stopped it."""
        limit = float(options.time_limit or 0)
        with tempfile.TemporaryDirectory(prefix="pyclingo-glue-") as name:
            scratch = Path(name)
            values = {"python": sys.executable, "time_limit": f"{limit:g}"}
            fields, environment = puzzle.to_dict(), _environment()
            fields.pop("expect", None)
            if puzzle.encodings.own:
                root = _unpacked(puzzle.encodings, scratch)
                environment[PATH_VARIABLE] = str(root)
                if fields["kind"] != puzzle.kind:  # it is the path of a folder
                    fields["kind"] = str(root / puzzle.kind)
            values["instance"] = _written(scratch / "instance.yaml", write_document(fields))
            if "{facts}" in self.line:
                values["facts"] = _written(scratch / "facts.lp", puzzle.program().facts_text())
            line = re.sub(
                "{(" + "|".join(values) + ")}", lambda key: shlex.quote(values[key[1]]), self.line
            )
            folder = self._workplace(scratch / "work")
            job = glue.Job(partial(_call, line, folder, environment), options)
            answers: list[dict[str, Any]] = list(job)
        if job.stopped:
            cut_short = {"status": "unknown", "stopped": str(job.stopped), "stats": job.stats}
            return dict(job.best or {}) | cut_short
        if puzzle.has_horizon and "atoms" in answers[0] and answers[0]["status"] == "unsolvable":
            return answers[0] | {"status": "unknown", "stopped": "no answer within its horizon"}
        return answers[0]

    def _workplace(self, spare: Path) -> Path:
        """Our folder if this machine has it, or else a copy of the files."""
        paths = {self.folder / name: data for name, data in self.files.items()}
        are_there = (path.is_file() and path.read_bytes() == data for path, data in paths.items())
        if self.folder.is_dir() and all(are_there):
            return self.folder
        spare.mkdir()
        for name, data in self.files.items():
            if not name.startswith(".."):
                (spare / name).parent.mkdir(parents=True, exist_ok=True)
                (spare / name).write_bytes(data)
                (spare / name).chmod(0o700)
        return spare


def _written(path: Path, text: str) -> str:
    path.write_text(text, encoding="utf-8")
    return str(path)


def _unpacked(encodings: Encodings, scratch: Path) -> Path:
    """A folder with the user's own files, deep enough for those that are included from above it."""
    files = {name: source.data for name, source in encodings.own if not Path(name).is_absolute()}
    depth = 1 + max((Path(name).parts.count("..") for name in files), default=0)
    root = scratch.joinpath(*["encodings"] * depth)
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def _environment() -> dict[str, str]:
    """Ours, in which `python` and `pyclingo-glue` are those that run the benchmark."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)])
    return os.environ | {"PATH": path}


def _call(line: str, folder: Path, environment: dict[str, str], run: Run) -> dict[str, Any]:
    """Output is read as it comes, so that a long log takes no memory."""
    with (
        run.clock("seconds"),
        subprocess.Popen(
            line,
            shell=True,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process,
        ThreadPoolExecutor(1) as reader,
    ):
        assert process.stdout
        assert process.stderr
        complaint = reader.submit(_last_line, process.stderr)
        answer = _answer_in(process.stdout, run)
    if answer is None:
        cause = "no JSON line with a status, and no verdict of clingo's"
        cause += f"; exit code {process.returncode}. {complaint.result()}"
        answer = {"status": "crash", "stopped": cause.strip()}
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    answer["stats"] = _figures(answer.get("stats")) | {
        "seconds": run.stats["seconds"],
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        "peak_mb": peak_mb(usage),
    }
    return answer


def _last_line(stream: IO[bytes]) -> str:
    blocks = deque(iter(partial(stream.read, 4096), b""), maxlen=2)
    return b"".join(blocks).decode(errors="replace").strip().rpartition("\n")[2][:200]


def _answer_in(lines: Iterable[bytes], run: Run) -> dict[str, Any] | None:
    """The last JSON line with a status, or else what clingo has printed."""
    answer, tail, kept = None, deque[bytes](), 0
    for line in lines:
        if b'"status"' in line:
            answer = _json_answer(line) or answer
        if line.startswith(b"Optimization: ") and tail:  # it stands if the limit comes
            best = b"Answer: 1\n" + tail[-1] + line + b"SATISFIABLE\n"
            run.offer(clingo_output.answer_in(best.decode(errors="replace"), lists=False))
        tail.append(line)
        kept += sys.getsizeof(line)
        while kept > KEPT_BYTES:
            kept -= sys.getsizeof(tail.popleft())
    if answer is not None:
        answer.pop("atoms", None)
        return answer
    output = b"".join(tail).decode(errors="replace")
    return clingo_output.answer_in(output, lists=run.options.models != 1)


def _json_answer(line: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        answer = json.loads(line)
        if isinstance(answer, dict) and answer.get("status") in STATUSES:
            return answer
    return None


def _figures(stats: object) -> dict[str, float]:
    """Those of a command's statistics that are plain, finite numbers."""
    items = stats.items() if isinstance(stats, dict) else ()
    return {
        name: figure
        for name, figure in items
        if type(figure) in (int, float) and 0 <= figure <= sys.float_info.max
    }
