"""One run: one contender on one instance. It travels whole to wherever it is measured."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.bench import provenance
from pyclingo_glue.bench.command import Command
from pyclingo_glue.core.errors import MEMORY_LIMIT, TIME_LIMIT

FORMAT = 1
ANSWERED = ("solved", "unsolvable")
MIN_CHECK_SECONDS = 60

Record = dict[str, Any]


@dataclass(frozen=True)
class Trial:
    instance: str
    contender: str
    repeat: int
    puzzle: glue.Puzzle
    verb: str
    options: glue.Options
    command: Command | None

    @cached_property
    def setup(self) -> Record:
        """Everything but the instance that the result depends on."""
        options = self.options.model_dump(exclude_defaults=True, exclude={"stats", "isolated"})
        for role in ("encoding", "constraints"):
            if role in options:
                options[role] = [provenance.digest(text) for _, text in options[role]]
        setup = {"verb": self.verb, "options": options}
        if self.command is None:
            return setup | provenance.solver(self.puzzle.kind)
        files = {name: provenance.digest(data) for name, data in self.command.files.items()}
        return setup | {"command": self.command.line, "files": files}

    @property
    def question(self) -> tuple[object, ...]:
        """Only answers to the same question can contradict each other."""
        return self.options.models, self.options.depth, self.options.constraints

    @cached_property
    def key(self) -> str:
        instance = self.puzzle.model_dump(mode="json", exclude={"name", "source", "expect"})
        parts = [self.instance, self.contender, self.repeat, instance, self.setup]
        return provenance.digest(json.dumps(parts, sort_keys=True))

    def measure(self) -> Record:
        """Run it and check its solutions. Whatever the contender does is a result."""
        if (
            not self.command
            and not provenance.solver(self.puzzle.kind).items() <= self.setup.items()
        ):
            raise glue.InputError("a worker has another version of pyclingo-glue or of clingo")
        answer = self._answer()
        stats = answer.get("stats", {})
        startup = min(stats.get("startup_seconds", 0), stats.get("cpu_seconds", 0))
        wall = max(stats.pop("seconds", 0) - startup, 0)
        cpu = stats.pop("cpu_seconds", 0) - startup
        verdict = self._verdict(answer, wall)
        return {
            "format": FORMAT,
            "instance": self.instance,
            "contender": self.contender,
            "repeat": self.repeat,
            "kind": self.puzzle.kind,
            "status": verdict["status"],
            "cpu_seconds": round(cpu, 6),
            "wall_seconds": round(wall, 6),
            "stats": stats,
            "alone": verdict,
            "setup": self.setup,
            "peer_versions": answer.get("versions"),
            "machine": provenance.machine(),
            "finished": datetime.now(UTC).isoformat(timespec="seconds"),
            "key": self.key,
        }

    def _answer(self) -> Record:
        if self.command:
            return self.command.ask(self.puzzle, self.options)
        try:
            report: glue.Report = getattr(self.puzzle, self.verb)(**dict(self.options))
        except Exception as error:  # a user's encoding may give atoms that are no solution at all
            return {"status": "crash", "stopped": f"{type(error).__name__}: {error}"}
        return report.to_dict()

    def _verdict(self, answer: Record, wall: float) -> Record:
        """What can be said of an answer alone, before it meets `expect` and the others."""
        stopped, limits = str(answer.get("stopped", "")), self.options
        if stopped == MEMORY_LIMIT:
            return {"status": "memout"}
        if stopped == TIME_LIMIT or wall >= (limits.time_limit or float("inf")):
            return {"status": "timeout"}
        if answer["status"] not in ANSWERED:
            has_died = stopped.startswith("the worker process died")
            return {"status": "crash" if has_died else answer["status"], "problem": stopped}
        try:
            return self._count(answer) if self.verb == "count" else self._solutions(answer)
        except glue.InputError as error:
            return {"status": "wrong", "problem": error.cause}

    def _count(self, answer: Record) -> Record:
        answer = {"count": 0} | answer if answer["status"] == "unsolvable" else answer
        claims: Record = {
            name: answer[name] for name in ("count", "up_to_symmetry") if name in answer
        }
        if "count" not in claims or not all(type(n) is int and n >= 0 for n in claims.values()):
            raise glue.InputError("it gave no count")
        claims["status"] = "solved" if claims["count"] else "unsolvable"
        return {"status": claims["status"], "claims": claims}

    def _solutions(self, answer: Record) -> Record:
        if answer["status"] == "unsolvable":
            return {"status": "unsolvable", "claims": {"status": "unsolvable"}}
        given = answer.get("solutions", [])
        patience = max(self.options.time_limit or 0, MIN_CHECK_SECONDS)
        checked = self.puzzle.check({"solutions": given}, time_limit=patience)
        if checked.valid is None:
            return {"status": "unknown", "problem": f"not checked: {checked.stopped}"}
        if not checked.valid:
            raise glue.InputError(checked.problems[0])
        solutions = [self.puzzle.solution_type(**fields) for fields in given]
        if len(set(solutions)) < len(solutions):
            raise glue.InputError("it gave a solution twice")
        first, wanted = solutions[0], self.options.models
        if self.options.optimal and not first.claims():
            return {"status": "unknown", "problem": "its solution is not said to be optimal"}
        if (wanted == 0 or len(solutions) < wanted) and answer.get("exhausted") is not True:
            return {"status": "unknown", "problem": "it did not list all the solutions asked for"}
        claims = {"status": "solved", **first.claims()}
        claims |= {"solutions": len(solutions)} if wanted != 1 else {}
        return {"status": "solved", "claims": claims, "costs": first.costs(), "solution": given[0]}
