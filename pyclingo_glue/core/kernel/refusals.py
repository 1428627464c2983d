"""Why a program cannot be lifted, traced from the ground rule back to the rule as written."""

import re
from collections.abc import Callable

from clingo import ast

from pyclingo_glue.core.errors import InputError


class LiftError(InputError):
    """The kernel cannot run this program."""


Suspect = Callable[[ast.AST], bool]


def refusal(program: str, cause: str, *suspects: Suspect) -> LiftError:
    """An error that quotes the first statement which fits all of `suspects`."""
    statements: list[ast.AST] = []
    ast.parse_string(program, statements.append)
    for statement in statements:
        if all(fits(statement) for fits in suspects):
            return LiftError(f"the kernel cannot run `{statement}`: {cause}")
    return LiftError(f"the kernel cannot run this program: {cause}")


def is_not_normal(statement: ast.AST) -> bool:
    """A choice, a disjunction or a constraint."""
    return statement.ast_type == ast.ASTType.Rule and not (
        statement.head.ast_type == ast.ASTType.Literal
        and statement.head.atom.ast_type == ast.ASTType.SymbolicAtom
    )


def needs_auxiliary(statement: ast.AST) -> bool:
    """A rule for which the grounder invents atoms of its own."""
    return statement.ast_type == ast.ASTType.Rule and any(
        literal.ast_type == ast.ASTType.ConditionalLiteral
        or literal.atom.ast_type in (ast.ASTType.Aggregate, ast.ASTType.BodyAggregate)
        or re.search(r"\b_\b|^not not ", str(literal))
        for literal in statement.body
    )


def defines(name: str) -> Suspect:
    """A rule whose head has the predicate of the bitboard or flag `name`."""
    return lambda statement: (
        statement.ast_type == ast.ASTType.Rule
        and _predicate(str(statement.head)) == _predicate(name)
    )


def negates(name: str) -> Suspect:
    """A rule with that predicate under `not`."""
    return lambda statement: any(
        _predicate(str(literal)) == f"not {_predicate(name)}" for literal in statement.body
    )


def _predicate(atom: str) -> str:
    return atom.partition("(")[0]
