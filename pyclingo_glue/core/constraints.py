"""Adds a user's constraints to a program, so that they can only take solutions away."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

import clingo
from clingo import ast

from pyclingo_glue.core.arguments import Arguments
from pyclingo_glue.core.rules import BASE, Rules, directives, joined, located

Logger = Callable[[clingo.MessageCode, str], None]

# What counts as a solution is for the encoding to say.
_DROPPED = (
    ast.ASTType.ShowSignature,
    ast.ASTType.ShowTerm,
    ast.ASTType.ProjectSignature,
    ast.ASTType.ProjectAtom,
)


def private_name(constant: str) -> str:
    """A `#const` is global in clingo, so a user's gets a name that no encoding has."""
    return f"{constant}'user"


def demanding(facts: Rules, shown: Collection[tuple[str, int]]) -> Rules:
    """Of a `FactBase`, the solution must have the shown atoms. The others are facts."""
    lines = []
    for fact in filter(None, facts.text.split("\n")):
        atom = clingo.parse_term(fact.removesuffix("."))
        lines.append(f":- not {fact}" if (atom.name, len(atom.arguments)) in shown else fact)
    return Rules("<FactBase>", BASE + "\n".join(lines))


def own_constants(constraints: Sequence[Rules]) -> set[str]:
    return {each.subject for rules in constraints for each in directives(rules, "const")}


def declaring_constants(
    clingo_options: str, constraints: Sequence[Rules], tunable: Sequence[str]
) -> list[Rules]:
    """`-c` sets a tunable constant of ours, or one that only the user's constraints see.

    These rules declare those that the constraints use and do not declare.
    """
    given, declared = Arguments.parse(clingo_options), own_constants(constraints)
    words = {word for rules in constraints for word in re.findall(r"\w+", rules.text)}
    used = sorted((given.constants.keys() & words) - declared - set(tunable))
    given.refuse_other_answers([*tunable, *declared, *used])
    return [Rules("<constants>", f"{BASE}#const {name} = 0.") for name in used]


def add_constraints(
    control: clingo.Control,
    files: Sequence[Rules],
    constants: Collection[str],
    taken: Callable[[], Collection[tuple[str, int]]],
    logger: Logger,
) -> None:
    """`constants` are the user's own. `taken` gives the predicates that belong to the encoding."""
    statements: list[ast.AST] = []
    ast.parse_string(joined(files), statements.append, logger=logger)
    defined = [atom for statement in statements for atom in _defined(statement)]
    signatures = taken() if defined else ()
    for atom in defined:
        if (atom.name, len(atom.arguments)) in signatures:
            cause = (
                f"{atom.name}/{len(atom.arguments)} belongs to the encoding; give your own"
                " predicate another name, or demand an atom with `:- not …`"
            )
            raise located(f"<string>:{atom.location.begin.line}:1: {cause}", files)
    rename = _Renamer(constants)
    with ast.ProgramBuilder(control) as builder:
        for statement in statements:
            if statement.ast_type not in _DROPPED:
                builder.add(rename(statement) if constants else statement)


def signatures_of(program: str) -> set[tuple[str, int]]:
    control = clingo.Control(message_limit=0)
    control.add(program)
    control.ground()
    return {(name, arity) for name, arity, _ in control.symbolic_atoms.signatures}


def derived_in(program: str) -> list[str]:
    """The predicates in its heads, as `name/arity`."""
    statements: list[ast.AST] = []
    ast.parse_string(program, statements.append)
    atoms = (atom for statement in statements for atom in _defined(statement))
    return sorted({f"{atom.name}/{len(atom.arguments)}" for atom in atoms})


def _defined(node: ast.AST) -> Iterator[ast.AST]:
    """The atoms that a statement, or a part of its head, can make true."""
    match node.ast_type:
        case ast.ASTType.Function:
            yield node
        case ast.ASTType.Rule:
            yield from _defined(node.head)
        case ast.ASTType.External:
            yield from _defined(node.atom)
        case ast.ASTType.Literal if node.sign == ast.Sign.NoSign:
            yield from _defined(node.atom)
        case ast.ASTType.SymbolicAtom:
            yield from _defined(node.symbol)
        case ast.ASTType.ConditionalLiteral:
            yield from _defined(node.literal)
        case ast.ASTType.HeadAggregateElement:
            yield from _defined(node.condition)  # clingo's name for the element's literal
        case ast.ASTType.Aggregate | ast.ASTType.Disjunction | ast.ASTType.HeadAggregate:
            yield from (atom for element in node.elements for atom in _defined(element))
        case ast.ASTType.Pool:
            yield from (atom for argument in node.arguments for atom in _defined(argument))


class _Renamer(ast.Transformer):
    """Constants in terms are symbols to the parser, where atoms are functions, and stay."""

    def __init__(self, constants: Collection[str]) -> None:
        self.constants = constants

    def visit_Definition(self, definition: ast.AST) -> ast.AST:
        return definition.update(name=private_name(definition.name), value=self(definition.value))

    def visit_SymbolicTerm(self, term: ast.AST) -> ast.AST:
        if str(term.symbol) in self.constants:
            return term.update(symbol=clingo.Function(private_name(term.symbol.name)))
        return term
