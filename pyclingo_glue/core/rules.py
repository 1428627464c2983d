"""The text of `.lp` files, as clingo's own parser reads it."""

import functools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from clingo import SymbolType, ast

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import AnyPath, Source, line_at

INCMODE = "<incmode>"
BASE = "#program base. "
GIVEN_FACTS = "<facts>"
"""The name of the rules that a `FactBase` becomes."""
_POSITION = re.compile(
    r"<(?:block|string)>:(\d+):(\d+)[-\d:]* (?:error: |info: |warning: |note: )?"
)


class Rules(NamedTuple):
    """A file of rules, or a stretch of one. Blank lines in front keep the line numbers true."""

    file: str
    text: str

    def error(self, cause: str, position: int) -> InputError:
        return InputError(cause, file=self.file, line=line_at(self.text, position))


INCREMENTAL = Rules(INCMODE, "")
"""Stands in a list of files for `#include <incmode>`."""


class Directive(NamedTuple):
    """A statement that defines no atom, and where it stands in its text.

    Its subject is the file of an include, the name of a constant, or the `name/arity` shown.
    """

    what: Literal["include", "const", "show", "show_term", "minimize", "project", "constraint"]
    subject: str
    start: int
    end: int


Finder = Callable[[Rules, str], Rules | None]
"""For a file and a name that it includes: that file, or None if there is none."""


def with_includes(
    files: Iterable[Rules], find: Finder, may_be_incremental: bool = False
) -> list[Rules]:
    """The files as one program, in which each included file stands once, in its place."""
    seen: set[str] = set()

    def is_new(rules: Rules) -> bool:
        identity = rules.text if rules.file.startswith("<") else os.path.abspath(rules.file)  # noqa: PTH100
        if identity in seen:
            return False
        seen.add(identity)
        return True

    def stretches(rules: Rules, opening: str) -> Iterator[Rules]:
        start = 0
        for include in directives(rules, "include"):
            yield _stretch(rules, opening, start, include.start)
            start, opening = include.end, ""
            if include.subject == INCMODE:
                if not may_be_incremental:
                    cause = "only an encoding that replaces the kind's own can be incremental"
                    raise rules.error(cause, include.start)
                yield INCREMENTAL
                continue
            if (included := find(rules, include.subject)) is None:
                raise rules.error(f"cannot find {include.subject!r}", include.start)
            # As in clingo, a file inherits the `#program` part, and `base` resumes after it.
            if is_new(included):
                yield from stretches(included, "")
                opening = BASE
        yield _stretch(rules, opening, start, len(rules.text))

    return [stretch for rules in files if is_new(rules) for stretch in stretches(rules, BASE)]


def _stretch(rules: Rules, opening: str, start: int, end: int) -> Rules:
    skipped = "\n" * rules.text.count("\n", 0, start)
    return Rules(rules.file, opening + skipped + rules.text[start:end])


def read_file(path: AnyPath) -> Rules:
    source = Source.read(path)
    return Rules(source.name, source.text())


def find_as_clingo(including: Rules, name: str) -> Rules | None:
    """In the working directory, then beside the file, then in `$CLINGOPATH`."""
    folders = ["", str(Path(including.file).parent), *os.getenv("CLINGOPATH", "").split(os.pathsep)]
    paths = (Path(folder, name) for folder in folders)
    return next((read_file(path) for path in paths if os.path.isfile(path)), None)  # noqa: PTH113


def joined(files: Sequence[Rules]) -> str:
    return "".join(f"{rules.text}\n" for rules in files)


def has_objective(files: Iterable[Rules]) -> bool:
    """Whether there is a `#minimize`, a `#maximize` or a weak constraint."""
    return any(directives(rules, "minimize") for rules in files)


def only_showing(files: Sequence[Rules], shown: Iterable[str], terms: bool) -> list[Rules]:
    """A program whose answers are the predicates `shown`, whatever else it would show.

    With `terms`, it may show them as in `#show queen(R,C) : at(R,C).`
    """
    wanted, as_terms, found = set(shown), set[str](), []
    for rules in files:
        shows = directives(rules, "show", "show_term")
        kept = [s for s in shows if terms and s.what == "show_term" and s.subject in (*wanted, "")]
        as_terms.update(show.subject for show in kept)
        found.append(without(rules, [show for show in shows if show not in kept]))
    atoms = " ".join(f"#show {each}. #defined {each}." for each in sorted(wanted - as_terms))
    return [*found, Rules("<shown>", f"{BASE}#show. {atoms}")]


def without(rules: Rules, statements: Sequence[Directive]) -> Rules:
    """Less these statements, but with their line ends."""
    text = rules.text
    for statement in reversed(statements):
        line_ends = "\n" * text.count("\n", statement.start, statement.end)
        text = text[: statement.start] + line_ends + text[statement.end :]
    return Rules(rules.file, text)


def located(message: str, files: Sequence[Rules]) -> InputError:
    """A message of clingo's about `joined(files)`, on one line and with the true file and line."""
    cause = " ".join(_POSITION.sub("", message).split())
    if found := _POSITION.match(message):
        line = int(found[1])
        for rules in files:
            length = rules.text.count("\n") + 1
            if line <= length or rules is files[-1]:
                return InputError(cause, file=rules.file, line=min(line, length))
            line -= length
    return InputError(cause)


def directives(rules: Rules, *wanted: str) -> list[Directive]:
    """Those of these sorts, in order. A syntax error or a script raises `InputError`."""
    return [directive for directive in _scan(rules) if directive.what in wanted]


def integrity_constraints(rules: Rules) -> list[Directive]:
    return [each for each in _scan(rules, with_rules=True) if each.what == "constraint"]


@functools.lru_cache(maxsize=2000)
def _scan(rules: Rules, with_rules: bool = False) -> list[Directive]:
    """The parser would follow an include at once, so it is given a `#show` of the same length.

    It is given ASCII too, since its complaint about any other character aborts the process.
    """
    harmless = re.sub(r"[^\t\n -~]", "`", rules.text)
    harmless = harmless.replace("#include", "#show   ").replace(INCMODE, "_incmode_")
    line_starts = [0, *accumulate(len(line) + 1 for line in harmless.split("\n"))]

    def offset(line: int, column: int) -> int:
        return line_starts[line - 1] + column - 1

    statements: list[ast.AST] = []
    messages: list[str] = []
    try:
        ast.parse_string(harmless, statements.append, logger=lambda _, text: messages.append(text))
    except RuntimeError as error:
        message = messages[0] if messages else str(error)
        place = _POSITION.match(message)
        position = offset(int(place[1]), int(place[2])) if place else 0
        raise _syntax_error(message, rules, position) from None
    found = []
    skipped = (ast.ASTType.Comment,) if with_rules else (ast.ASTType.Comment, ast.ASTType.Rule)
    for statement in statements:
        if statement.ast_type not in skipped:
            begin, end = statement.location
            span = offset(begin.line, begin.column), offset(end.line, end.column)
            if directive := _directive(statement, rules, *span):
                found.append(directive)
    return found


def _syntax_error(message: str, rules: Rules, position: int) -> InputError:
    sign = rules.text[position : position + 1]
    if "lexer error" in message and sign == '"':
        cause = r"a string must end on its line, and only \\, \" and \n may be escaped in it"
        return rules.error(cause, position)
    if "lexer error" in message and not sign:
        return rules.error("a comment that begins with %* is never closed with *%", position)
    if "lexer error" in message and not " " <= sign <= "~":
        return rules.error(f"{sign!r} may stand only in a string or a comment", position)
    return located(message, [rules])


def _directive(statement: ast.AST, rules: Rules, start: int, end: int) -> Directive | None:
    written = rules.text[start:end]
    match statement.ast_type:
        case ast.ASTType.Rule if written.startswith(":-") and statement.body:
            return Directive("constraint", "", start, end)
        case ast.ASTType.Script:
            raise rules.error("a #script is never run; state the rule in ASP", start)
        case ast.ASTType.ShowTerm if written.startswith("#include"):
            if name := _included(written):
                return Directive("include", name, start, end)
            raise rules.error('write #include "FILE".', start)
        case ast.ASTType.ShowTerm:
            return Directive("show_term", _signature(statement.term), start, end)
        case ast.ASTType.ShowSignature:
            return Directive("show", f"{statement.name}/{statement.arity}", start, end)
        case ast.ASTType.Definition:
            return Directive("const", statement.name, start, end)
        case ast.ASTType.Minimize:
            return Directive("minimize", "", start, end)
        case ast.ASTType.ProjectAtom | ast.ASTType.ProjectSignature:
            return Directive("project", "", start, end)
    return None


def _included(include: str) -> str | None:
    if INCMODE in include and '"' not in include:
        return INCMODE
    statements: list[ast.AST] = []
    ast.parse_string(include.replace("#include", "#show", 1), statements.append)
    term = statements[-1].term
    is_name = term.ast_type == ast.ASTType.SymbolicTerm and term.symbol.type == SymbolType.String
    return term.symbol.string if is_name else None


def _signature(term: ast.AST) -> str:
    """Empty for a variable, which may stand for any atom."""
    if term.ast_type == ast.ASTType.Function:
        return f"{term.name}/{len(term.arguments)}"
    return f"{term}/0" if term.ast_type == ast.ASTType.SymbolicTerm else ""
