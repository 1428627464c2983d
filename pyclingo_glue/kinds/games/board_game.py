"""The verbs of a game on a square board. A kind adds its names, its start and its encodings."""

import functools
from collections.abc import Generator
from contextlib import suppress
from typing import Any

from pyclingo_glue.core.errors import InputError, LimitReached, Undecided
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count, Explanation
from pyclingo_glue.core.rules import encoding_text
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.loading import THINKING_SECONDS, compiled, engine_for
from pyclingo_glue.kinds.games import checking
from pyclingo_glue.kinds.games.answers import GameSolution
from pyclingo_glue.kinds.games.instance import MAX_DEPTH, GameInstance


class BoardGame(GameInstance):
    expectable = ("status", "count", "score", "length")
    understands = ("depth", "algorithm", "review")
    problems = checking.PROBLEMS

    def _depth(self, options: Options) -> int | None:
        return self.depth if options.depth is None else min(options.depth, MAX_DEPTH)

    def _lookahead(self, options: Options) -> int | None:
        if self._depth(options) == 0:
            raise InputError("a search needs a depth of at least 1", "depth")
        return self._depth(options)

    def _sequence_depth(self, options: Options) -> int:
        if (depth := self._depth(options)) is None:
            raise InputError("say how many moves a sequence may have, with `depth:` or --depth")
        return depth

    def _program(self, options: Options) -> Program:
        depth = self._depth(options)
        constants = {} if depth is None else {"depth": depth}
        return Program([f"{self.kind}/{self.kind}.lp"], self._facts(), constants)

    def _search(self, run: Run) -> Generator[Any]:
        if run.options.has_own_rules:
            self._sequence_depth(run.options)
            yield from super()._search(run)
            raise Undecided("no sequence of that depth obeys the rules")
        yield self._best_move(run, self._lookahead(run.options))
        raise Undecided("a position has one score")

    def _best_move(self, run: Run, depth: int | None) -> GameSolution:
        """Deepen until the score is exact, the depth is reached or the time is up."""
        engine, position = (
            engine_for(
                run, self.record.kind, self.record.size, self.record.position, THINKING_SECONDS
            ),
            self.record.position,
        )
        with run.clock("solve_seconds"), suppress(LimitReached):  # never the first, quick depth
            for finding in engine.deepen(position, depth):
                line = self.record.names(engine.line(position, finding))
                solution = GameSolution(
                    move=line[0] if line else None,
                    score=finding.score,
                    exact=finding.exact,
                    line=line,
                    depth=finding.depth,
                )
                run.stats |= {"nodes": finding.nodes, "all_nodes": engine.nodes}
                run.offer(solution)
        return solution

    def _count(self, run: Run) -> Count:
        depth = self._sequence_depth(run.options)
        if run.options.has_own_rules or self.has_goal:
            return super()._count(run)
        engine = engine_for(run, self.record.kind, self.record.size, self.record.position)
        try:
            with run.clock("solve_seconds"):
                return Count.exactly(engine.perft(self.record.position, depth))
        except LimitReached:
            run.offer(engine.nodes)
            raise

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.games import explaining, reviewing

        if self.has_goal:
            raise InputError("explain scores moves and takes no goal; use solve")
        explain = reviewing.review if run.options.review else explaining.every_move
        return explain(run, self, self._lookahead(run.options))

    def _parse_solution(self, text: str) -> GameSolution:
        return checking.parse_line(self.record, text)

    def _check_solution(self, solution: GameSolution, run: Run) -> list[str]:
        try:
            problems = super()._check_solution(solution, run)
            return problems or checking.false_claims(run, self, solution)
        except InputError as error:  # a move that is no square
            return [error.cause]

    @classmethod
    @functools.cache
    def _warm_up(cls) -> None:
        super()._warm_up()
        usual = cls.model_validate({})
        compiled(encoding_text(f"{usual.kind}/engine.lp"), usual.record.size)
