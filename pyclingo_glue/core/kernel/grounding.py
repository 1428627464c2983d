"""A ground program, as clingo writes it in the `aspif` format.

Most atoms are static facts. Scanning text passes over them several times as fast as an observer.
"""

import re
from collections.abc import Sequence

import clingo
from clingo import ast

from pyclingo_glue.core.aspif import Divert, aspif_of
from pyclingo_glue.core.program import add_facts

_SHOWS = (ast.ASTType.ShowSignature, ast.ASTType.ShowTerm)

# The lines of the format that a normal program can have. A literal is `7`, or `-7` under `not`.
FACT = re.compile(r"\n1 0 1 (\d+) 0 0\b")
RULE = re.compile(r"\n1 0 1 (\d+) 0 [1-9]\d* (.*)")  # the head; literals
AGGREGATE = re.compile(r"\n1 0 1 (\d+) 1 (\S+) \d+(.*)")  # the head; the bound; literals, weights
EXTERNAL = re.compile(r"\n5 (\d+)")
NAME = re.compile(r"\n4 \d+ (.*) 1 ([1-9]\d*)(?=\n)")  # of an atom that is no fact; that atom
FACT_NAME = re.compile(r"\n4 \d+ (([^( ]+).*) 0(?=\n)")  # the name; its predicate
OTHER_RULE = re.compile(r"\n1 (?!0 1 )")


def ground(control: clingo.Control, program: str, facts: Sequence[clingo.Symbol]) -> str:
    def grounded(divert: Divert) -> clingo.Control:
        divert(control)
        add_facts(control, facts)
        statements: list[ast.AST] = []
        ast.parse_string(program, statements.append)
        with ast.ProgramBuilder(control) as builder:
            for statement in statements:
                if statement.ast_type not in _SHOWS:  # or else only what is shown gets a name
                    builder.add(statement)
        control.ground()
        return control

    return aspif_of(grounded)
