"""The verbs of a board game. A kind adds its keys, its board and the names of its files."""

import functools
from collections.abc import Generator, Sequence
from contextlib import suppress

import clorm

from pyclingo_glue.core.clues import has_answer, literals_fixing
from pyclingo_glue.core.errors import InputError, LimitReached, Undecided
from pyclingo_glue.core.findings import faults_of
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count, Explanation, Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.engine import selectivity_for
from pyclingo_glue.engines.games.loading import THINKING_SECONDS, compiled
from pyclingo_glue.kinds.games import checking
from pyclingo_glue.kinds.games.answers import GameSolution
from pyclingo_glue.kinds.games.instance import MAX_DEPTH, GameInstance
from pyclingo_glue.kinds.games.predicates import Best, Pass, Play, Value
from pyclingo_glue.kinds.games.rulebook import Files

NO_MOVE = "no move is given, but the game is not over"


class BoardGame(GameInstance):
    expectable = ("status", "count", "score", "length")
    understands = ("depth", "algorithm", "selectivity", "review", "exact_from")

    def _entry_files(self) -> Files:
        """Those that plain clingo is given, for sequences of moves."""
        raise NotImplementedError

    def _replay_files(self) -> Files:
        """Those that check a line on the rules themselves."""
        return (*self._rule_files(), "games/replay.lp")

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
        return Program(
            self._entry_files(), self._facts(), {} if depth is None else {"depth": depth}
        )

    def _edited_entries(self) -> list[str]:
        """The user's copies of files that only clingo reads, and the search does not."""
        entries = {*self._entry_files(), "games/sequences.lp"} - {*self._rule_files()}
        return self.encodings.edited(*entries)

    def _refuse_edited_entries(self) -> None:
        for name in self._edited_entries():
            cause = f"the game search does not read your {name}; edit {self._rule_files()[0]}"
            raise InputError(f"{cause}, or constrain sequences with --with")

    def _search(self, run: Run) -> Generator[GameSolution, None, Incomplete | None]:
        if run.options.constraints or run.options.encoding:
            return (yield from self._sequences(run))
        self._refuse_edited_entries()
        yield self._best_move(run, self._lookahead(run.options))
        return Incomplete("other moves may be as good")

    def _sequences(self, run: Run) -> Generator[GameSolution, None, Incomplete]:
        self._sequence_depth(run.options)
        is_found = False
        for solution in super()._search(run):
            is_found = True
            yield solution
        if not is_found:
            raise Undecided("no sequence of that depth obeys the rules")
        return Incomplete("there may be sequences of another depth")

    def _best_move(self, run: Run, depth: int | None) -> GameSolution:
        """Deepen until the score is exact, the depth is reached or the time is up."""
        engine, position = self.engine(run, THINKING_SECONDS), self.record.position
        if run.options.selectivity and not engine.has_probcut:
            run.note("searching without selectivity: it is not fitted for this game and algorithm")
        selectivity = selectivity_for(run.options.selectivity, depth)
        with run.clock("solve_seconds"), suppress(LimitReached):  # never the first, quick depth
            for finding in engine.deepen(position, depth, selectivity):
                if run.options.seed is not None:
                    finding = engine.varied(position, finding, run.options.seed)
                line = self.record.names(engine.line(position, finding))
                solution = GameSolution(
                    move=line[0] if line else None,
                    score=finding.score,
                    exact=finding.exact,
                    line=line,
                    depth=finding.depth,
                )
                run.stats |= {"nodes": finding.nodes, "all_nodes": engine.nodes}
                run.stats["selectivity"] = finding.selectivity
                run.offer(solution)
        return solution

    def _count(self, run: Run) -> Count:
        options = run.options
        depth = self._sequence_depth(options)
        if options.constraints or options.encoding or self.has_goal or self._edited_entries():
            return super()._count(run)
        if why := self.rulebook(options).misfit():
            run.note(f"counting under clingo, as the game search cannot follow these rules: {why}")
            return super()._count(run)
        engine = self.engine(run)
        try:
            with run.clock("solve_seconds"):
                return Count.exactly(engine.perft(self.record.position, depth))
        except LimitReached:
            run.offer(engine.nodes)
            raise

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.games import explaining, reviewing  # slow to import

        if self.has_goal:
            raise InputError("explain scores moves and takes no goal; use solve")
        if run.options.constraints or run.options.encoding:
            raise InputError("explain scores moves by the game's rules, and takes no further ones")
        if run.options.selectivity:
            raise InputError("explain compares all moves in full, and takes no selectivity")
        if run.options.exact_from is not None and not run.options.review:
            raise InputError("--exact-from is for a review; add --review")
        self._refuse_edited_entries()
        explain = reviewing.review if run.options.review else explaining.every_move
        return explain(run, self, self._lookahead(run.options))

    def _parse_solution(self, text: str) -> GameSolution:
        return checking.parse_line(self.record, text)

    def _check_solution(self, solution: GameSolution, run: Run) -> list[str]:
        try:
            line = self.line_of(solution)
            first = self.record.grid.parse_move(solution.move) if solution.move else None
        except InputError as error:  # a move that is no square
            return [error.cause]
        if problems := self._check_atoms(self._encode(solution), run):
            return problems
        if first is not None and first != line[0]:
            return [f"the line does not begin with the move {solution.move}"]
        if not solution.exact:
            return []
        scores = [] if solution.score is None else [solution.score]
        return checking.false_claims(self.engine(run), self.record, scores, [line])

    def _check_atoms(self, atoms: Sequence[clorm.Predicate], run: Run) -> list[str]:
        """A sequence, or the value and the best moves that `games/minimax.lp` shows."""
        moves = [atom for atom in atoms if isinstance(atom, Play | Pass)]
        scores = [atom.score for atom in atoms if isinstance(atom, Value)]
        terms = [atom.move.symbol for atom in atoms if isinstance(atom, Best)]
        needs_move = self.record.legal and not self.has_goal and self._depth(run.options) != 0
        if needs_move and not moves and not terms:
            return [NO_MOVE]
        if problems := self._check_line(moves, run):
            return problems
        if not scores and not terms:
            return []
        best = []
        for term in terms:
            if (move := checking.legal_move(self.record, term)) is None:
                problems.append(f"best({term}) is no legal move")
            else:
                best.append([move])
        return checking.false_claims(self.engine(run), self.record, scores, best) + problems

    def _check_line(self, moves: Sequence[clorm.Predicate], run: Run) -> list[str]:
        checker = Program(self._checker_files(run), [*self._facts(), *moves], files=self.encodings)
        if faults := faults_of(checker, "problem", run.note):
            return [fault.message for fault in faults]
        if (run.options.constraints or self._edited_entries()) and not self._obeys(moves, run):
            return ["your rules allow no such sequence"]
        return []

    def _checker_files(self, run: Run) -> Files:
        """`check.lp` restates the rules, so it does not follow an edit of them."""
        checker, replay = self._file("check.lp"), self._replay_files()
        if not checker:
            return replay
        edited = self.encodings.edited(*self.encodings.included(*replay))
        if edited and not self.encodings.is_own(*checker):
            run.note(f"{checker[0]} states the stock rules, so moves are tried on your {edited[0]}")
            return replay
        return checker

    def _obeys(self, atoms: Sequence[clorm.Predicate], run: Run) -> bool:
        """A line is tried as a sequence of its own length."""
        options = self._without_shortcuts(run.options.changed(depth=len(atoms)))
        control = self._program(options).ground(options, run.note)
        fixed = literals_fixing(control, (atom.raw for atom in atoms), [("play", 3), ("pass", 1)])
        return has_answer(control, fixed)

    @classmethod
    @functools.cache
    def _warm_up(cls) -> None:
        super()._warm_up()
        with suppress(InputError):  # the job itself will say what is wrong
            compiled(cls.model_validate({}).search_program())
