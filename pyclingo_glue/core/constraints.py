"""Adds a user's constraints to our program, so that they can only take solutions away."""

from collections.abc import Callable, Iterator, Sequence

import clingo
from clingo import ast

from pyclingo_glue.core.rules import Rules, joined, located

# What counts as a solution is for our encoding to say.
_DROPPED = (
    ast.ASTType.ShowSignature,
    ast.ASTType.ShowTerm,
    ast.ASTType.ProjectSignature,
    ast.ASTType.ProjectAtom,
)


def add_constraints(
    control: clingo.Control,
    files: Sequence[Rules],
    ours: str,
    logger: Callable[[clingo.MessageCode, str], None],
) -> None:
    """A predicate of theirs that is named like one in `ours` would silently merge with it."""
    statements: list[ast.AST] = []
    ast.parse_string(joined(files), statements.append, logger=logger)
    heads = [each.head for each in statements if each.ast_type == ast.ASTType.Rule]
    atoms = [atom for head in heads for atom in _defined(head)]
    taken = _signatures(ours) if atoms else set()
    for atom in atoms:
        if (atom.name, len(atom.arguments)) in taken:
            cause = (
                f"{atom.name}/{len(atom.arguments)} belongs to the encoding; give your own"
                " predicate another name, or demand an atom with `:- not …`"
            )
            raise located(f"<block>:{atom.location.begin.line}:1: {cause}", files)
    with ast.ProgramBuilder(control) as builder:
        for statement in statements:
            if statement.ast_type not in _DROPPED:
                builder.add(statement)


def _defined(node: ast.AST) -> Iterator[ast.AST]:
    """The atoms that a head can derive."""
    if node.ast_type == ast.ASTType.Function:
        yield node
        return
    inner = {"elements", "literal", "atom", "symbol", "arguments"}
    if node.ast_type == ast.ASTType.HeadAggregateElement:
        inner = {"condition"}  # clingo's name for the element's literal
    for key in inner.intersection(node.child_keys):
        child = getattr(node, key)
        for part in [child] if isinstance(child, ast.AST) else child:
            yield from _defined(part)


def _signatures(program: str) -> set[tuple[str, int]]:
    control = clingo.Control(message_limit=0)
    control.add(program)
    control.ground()
    return {(name, arity) for name, arity, _ in control.symbolic_atoms.signatures}
