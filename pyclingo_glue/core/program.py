"""What clingo is given: encodings, facts and arguments."""

import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import clingo
import clorm

from pyclingo_glue.core.arguments import Arguments, changes_answers
from pyclingo_glue.core.constraints import (
    add_constraints,
    own_constants,
    private_name,
    signatures_of,
)
from pyclingo_glue.core.encodings import BUNDLED, STOCK, Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.incremental import QUERY
from pyclingo_glue.core.models import signatures
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.rules import (
    Rules,
    directives,
    has_objective,
    joined,
    located,
    only_showing,
    without,
)

SINGLE_SHOT = "--single-shot"
RANDOM_CHOICES = ("--sign-def=rnd", "--rand-prob=3,20")
"""A seed alone changes nothing. A few short random searches come first, as a `#heuristic` may
leave the signs no say."""


@dataclass(frozen=True)
class Program:
    """Encodings, by their paths under `encodings/`, with facts and clingo's arguments.

    The answers depend on `constants` and `options`. `tuning` only makes them come sooner, and
    gives way to the user's own options. Write options as `--name=value`.
    """

    encodings: Sequence[str]
    facts: Sequence[clorm.Predicate] = ()
    constants: Mapping[str, int | str] = field(default_factory=dict)
    options: Sequence[str] = ()
    tuning: Sequence[str] = ()
    shown: Sequence[str] = ()
    """If given, an answer is these predicates, as `name/arity`, whatever the encodings show."""
    optional: Sequence[str] = ()
    """Input predicates that may have no facts."""
    open_facts: Sequence[clorm.Predicate] = ()
    """Facts that an answer may have or lack, for assumptions to decide."""
    omitted: Sequence[str] = ()
    """Included files that count as empty."""
    ignores_project: bool = False
    """With a `#project` statement, clingo's consequences are about its atoms, and not the shown."""
    files: Encodings = STOCK
    """Where the encodings are found, unless a verb's options say."""

    def facts_text(self) -> str:
        return "".join(f"{fact.raw}.\n" for fact in self.facts)

    def text(self) -> str:
        """The encodings and the facts as one program."""
        return f"{joined(self._rules(self.files))}#program base.\n{self.facts_text()}"

    def arguments(self, overrides: Sequence[str] = ()) -> list[str]:
        """Our arguments to clingo, less those that `overrides` sets, and then these."""
        return self._arguments(is_tuned=True).then(Arguments.parse(overrides)).words()

    def has_users_objective(self) -> bool:
        rules = self._rules(self.files)
        return has_objective(each for each in rules if not each.file.startswith(str(BUNDLED)))

    def call(self, facts_file: str) -> str:
        """The plain clingo command for these facts."""
        paths = []
        for name in self.encodings:
            own = self.files.source(name) if self.files.is_own(name) else None
            paths.append(own.name if own else f"encodings/{name}")
        return shlex.join(["clingo", *paths, facts_file, *self.arguments()])

    def ground(
        self,
        user: Options | None = None,
        note: Callable[[str], None] = lambda _: None,
        prepare: Callable[[clingo.Control], None] = lambda _: None,
    ) -> clingo.Control:
        """Ground it, as changed by the user's rules and options."""
        rules = list(user.encoding) if user else []
        rules = rules or self._rules(user.encodings if user else self.files)
        if self.ignores_project:
            rules = [without(each, directives(each, "project")) for each in rules]
        constraints = user.constraints if user else ()
        if user and user.is_incremental:
            rules.append(Rules("<query>", QUERY))
        arguments, users_constants = self._arguments_for(user)
        messages: list[tuple[clingo.MessageCode, str]] = []

        def logger(code: clingo.MessageCode, message: str) -> None:
            messages.append((code, message))

        def placed(message: str) -> InputError:
            message = message.replace(private_name(""), "")
            return located(message, constraints if message.startswith("<string>") else rules)

        def taken() -> set[tuple[str, int]]:
            return {*signatures((*self.facts, *self.open_facts)), *signatures_of(joined(rules))}

        try:
            control = clingo.Control(arguments.words(), logger)
            prepare(control)
            add_facts(control, (fact.raw for fact in self.facts))
            add_facts(control, (fact.raw for fact in self.open_facts), choice=True)
            control.add(joined(rules))
            if constraints:
                add_constraints(control, constraints, users_constants, taken, logger)
            control.ground()
        except RuntimeError as error:
            errors = [text for code, text in messages if code == clingo.MessageCode.RuntimeError]
            raise placed(errors[0] if errors else str(error)) from None
        for _, message in messages:
            note(str(placed(message)))
        return control

    def _rules(self, files: Encodings) -> list[Rules]:
        rules = files.without(self.omitted).rules(*self.encodings)
        if self.shown:
            rules = only_showing(rules, self.shown, terms=False)
        declarations = " ".join(f"#defined {signature}." for signature in self.optional)
        return [*rules, Rules("<inputs>", declarations)]

    def _arguments(self, is_tuned: bool) -> Arguments:
        constants = {name: str(value) for name, value in self.constants.items()}
        tuning = Arguments(constants, list(self.tuning) if is_tuned else [])
        return tuning.then(Arguments({}, list(self.options)))

    def _arguments_for(self, user: Options | None) -> tuple[Arguments, set[str]]:
        """With the constants that are the user's alone."""
        if user is None:
            return self._arguments(is_tuned=True), set()
        wishes = []
        if user.threads > 1:
            wishes += [f"--parallel-mode={user.threads}"]
        if user.seed is not None:
            wishes += [f"--seed={user.seed}", *RANDOM_CHOICES]
        if user.constraints or user.encoding:
            wishes += ["--project=auto"]  # a hidden choice in the user's rules is no new solution
        given = Arguments.parse(user.clingo_options or "")
        own = own_constants(user.constraints)
        if user.constraints and not user.encoding:
            for name in (given.constants.keys() & self.constants.keys()) - own:
                raise changes_answers(f"-c {name}")
        constants = {private_name(n) if n in own else n: v for n, v in given.constants.items()}
        ours = self._arguments(is_tuned=user.clingo_options is None and not user.encoding)
        arguments = ours.then(Arguments({}, wishes)).then(Arguments(constants, given.options))
        if user.optimises and SINGLE_SHOT in arguments.options:  # the best are listed afterwards
            arguments.options.remove(SINGLE_SHOT)
        return arguments, own


def add_facts(
    control: clingo.Control, facts: Iterable[clingo.Symbol], choice: bool = False
) -> None:
    """More than twice as fast as to print them and have them parsed."""
    with control.backend() as backend:
        for fact in facts:
            backend.add_rule([backend.add_atom(fact)], choice=choice)
