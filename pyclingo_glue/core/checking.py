"""`check`: from a file of answers to a verdict on them all."""

from collections.abc import Sequence
from typing import Any

from pyclingo_glue.core.answers import cost_claims, find_answers, shares
from pyclingo_glue.core.costs import priced
from pyclingo_glue.core.errors import InputError, LimitReached, Undecided
from pyclingo_glue.core.files import Source
from pyclingo_glue.core.kind import Kind
from pyclingo_glue.core.models import Decoder, written_signatures
from pyclingo_glue.core.results import Solution, Verdict
from pyclingo_glue.core.run import Run

Answer = Solution | list[Any]
"""A solution, or the shown atoms of an answer set."""


def verdict(puzzle: Kind[Any], run: Run, sources: Sequence[Source]) -> Verdict:
    """Valid only if there is an answer, and every one has been checked in full."""
    name = puzzle.name
    answers = [answer for source in sources for answer in read_answers(puzzle, name, source)]
    if not answers:
        raise Undecided(f"there is no solution of {name or 'the instance'} in it")
    problems: list[str] = []
    doubt = None
    for place, answer in enumerate(answers, 1):
        label = f"solution {place}: " if len(answers) > 1 else ""
        try:
            if isinstance(answer, list):
                found = puzzle._check_atoms(answer, run)
            else:
                found = puzzle._check_solution(answer, run)
        except LimitReached:
            raise
        except Undecided as reason:  # a later answer may still be wrong
            found, doubt = [], reason
        if found:
            is_first = not problems
            problems += [label + problem for problem in found]
            if is_first:
                run.offer(Verdict(valid=False, problems=problems.copy()))
    if doubt and not problems:
        raise doubt
    if run.options.optimises and not problems:
        solutions = [puzzle._decode(each) if isinstance(each, list) else each for each in answers]
        texts = (shares(source, [name])[0].text() for source in sources)
        return priced(puzzle, solutions, [c for text in texts for c in cost_claims(text)], run)
    if len(answers) == 1 and not problems and isinstance(answers[0], Solution):
        return Verdict(valid=True, lengths=puzzle._lengths(answers[0]))
    return Verdict(valid=not problems, problems=problems)


def read_answers(puzzle: Kind[Any], name: str | None, source: Source) -> list[Answer]:
    answers: list[Answer] = []
    names = {predicate.meta.name for predicate in puzzle.shown}
    try:
        for answer in find_answers(shares(source, [name])[0].text(), name, names):
            if isinstance(answer, dict):
                answers.append(puzzle.solution_type(**answer))
            elif isinstance(answer, str):
                answers.append(puzzle._parse_solution(answer))
            elif (atoms := Decoder(*puzzle.shown)(answer)) or not answer:
                answers.append(atoms)
            else:
                shown = ", ".join(written_signatures(puzzle.shown))
                raise InputError(f"{str(answer[0])[:40]} is no part of a solution; show {shown}")
    except InputError as error:
        raise source.error(error.cause, error.line or 1) from None
    return answers
