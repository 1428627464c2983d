"""One run: one contender on one instance. It travels whole to wherever it is measured."""

import json
import math
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.bench import provenance, verdict
from pyclingo_glue.bench.command import Command
from pyclingo_glue.bench.journal import FORMAT, Record
from pyclingo_glue.core.errors import WrongAnswer
from pyclingo_glue.core.files import digest

MEASURING = {"stats": True, "isolated": True, "clock": "cpu"}
"""The options of every run."""

HASHED_KEYS = json.loads(Path(__file__).with_name("hashed_keys.json").read_bytes())
"""The keys that a run's `key` covers even at their defaults, as the stored format has it. Others
count only where they are set, so that a kind can gain a key and stored runs still stand."""


@dataclass(frozen=True)
class Trial:
    instance: str
    contender: str
    repeat: int
    puzzle: glue.Puzzle[Any]
    verb: str
    options: glue.Options
    command: Command | None

    @cached_property
    def setup(self) -> Record:
        """Everything but the instance that the result depends on."""
        options = self.options.model_dump(exclude_defaults=True, exclude={*MEASURING})
        for role in ("encoding", "constraints"):
            if role in options:
                options[role] = [digest(text) for _, text in options[role]]
        if self.options.encodings.own:
            options["encodings"] = [
                name for name in self._solver["encodings"] if self.options.encodings.is_own(name)
            ]
        setup: Record = {"verb": self.verb, "options": options}
        if rules := self._users_rules:
            setup["rules"] = rules
        if classes := provenance.users_classes(type(self.puzzle)):
            setup["classes"] = classes
        if self.command is None:
            return setup | self._solver
        files = {name: digest(data) for name, data in self.command.files.items()}
        return setup | {"command": self.command.line, "files": files}

    @property
    def _solver(self) -> Record:
        encodings = self.options.encodings.over(self.puzzle.encodings)
        return provenance.solver(type(self.puzzle), encodings)

    @property
    def _users_rules(self) -> dict[str, str]:
        """The hashes of the user's files among those that define the puzzle for all contenders."""
        encodings = self.puzzle.encodings
        files = provenance.files_in_play(encodings, self.puzzle._folder_name())
        return {name: files[name] for name in files if encodings.is_own(name)}

    @property
    def question(self) -> tuple[object, ...]:
        """Only answers to the same question can contradict each other."""
        return self.instance, self._other_depth, *(rules.text for rules in self.options.constraints)

    @property
    def expect(self) -> dict[str, int | str]:
        """What the instance's `expect` says about the question of this run."""
        is_edited = self._users_rules.keys() & self.puzzle.encodings.edited("*")
        if is_edited or self.options.constraints or self._other_depth is not None:
            return {}
        expect = self.puzzle.expect
        if "depth" not in self.puzzle.understands:
            return expect
        # A count of move sequences says nothing of the best play, nor the other way round.
        is_counting = self.verb == "count"
        return {name: value for name, value in expect.items() if (name == "count") == is_counting}

    @property
    def _other_depth(self) -> int | None:
        is_its_own = self.options.depth == getattr(self.puzzle, "depth", None)
        return None if is_its_own else self.options.depth

    @cached_property
    def key(self) -> str:
        fields = self.puzzle.model_dump(mode="json", exclude={"name", "source", "expect"})
        hashed = {*HASHED_KEYS.get(self.puzzle.kind, fields), *self.puzzle.to_dict()}
        instance = {name: value for name, value in fields.items() if name in hashed}
        parts = [self.instance, self.contender, self.repeat, instance, self.setup]
        return digest(json.dumps(parts, sort_keys=True))

    def is_settled_by(self, record: Record) -> bool:
        """Whether a stored run with our key stands, or must be made again."""
        if record["alone"]["status"] == verdict.LOST:
            return False
        if "clock" in record:
            return True
        # A stored run without a clock had a limit on wall time, and was checked less strictly.
        is_plain = self.options.models == 1 and not self.options.constraints
        is_fully_checked = is_plain and "score" not in self.puzzle.expectable
        return record["status"] != "timeout" and (self.verb == "count" or is_fully_checked)

    def measure(self) -> Record:
        """Run it and check its solutions. Whatever the contender does is a result."""
        if not self.command and not self._solver.items() <= self.setup.items():
            raise glue.InputError("a worker has another version of pyclingo-glue or of clingo")
        answer = self._answer()
        stats = answer.get("stats", {})
        untimed = stats.get("startup_seconds", 0)
        if self.command is None:
            untimed += stats.get("check_seconds", 0)
        wall = max(stats.pop("seconds", 0) - untimed, 0)
        cpu = max(stats.pop("cpu_seconds", 0) - untimed, 0)
        return self._record(self._verdict(answer, cpu), cpu, wall, answer)

    def lost(self, why: str) -> Record:
        return self._record({"status": verdict.LOST, "problem": why}, 0, 0, {})

    def _answer(self) -> Record:
        if self.command:
            return self.command.ask(self.puzzle, self.options)
        try:
            report: glue.Report = getattr(self.puzzle, self.verb)(**dict(self.options))
        except WrongAnswer as error:
            return {"status": "wrong", "stopped": error.cause}
        except Exception as error:  # a user's encoding may give atoms that are no solution at all
            return {"status": "crash", "stopped": f"{type(error).__name__}: {error}"}
        return report.to_dict()

    def _verdict(self, answer: Record, cpu: float) -> Record:
        if unanswered := verdict.of_limits(answer, cpu, self.options.time_limit or math.inf):
            return unanswered | verdict.best_so_far(answer, self.puzzle, self.options)
        if self.verb == "count":
            return verdict.of_count(answer)
        return verdict.of_solutions(answer, self.puzzle, self.options)

    def _record(self, alone: Record, cpu: float, wall: float, answer: Record) -> Record:
        return {
            "format": FORMAT,
            "instance": self.instance,
            "contender": self.contender,
            "repeat": self.repeat,
            "kind": self.puzzle.kind,
            "status": alone["status"],
            "clock": self.options.clock,
            "cpu_seconds": round(cpu, 6),
            "wall_seconds": round(wall, 6),
            "stats": answer.get("stats", {}),
            "alone": alone,
            "setup": self.setup,
            "peer_versions": answer.get("versions"),
            "machine": provenance.machine(),
            "finished": datetime.now(UTC).isoformat(timespec="seconds"),
            "key": self.key,
        }
