"""What clingo is given: encodings, facts and arguments."""

import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import clingo
import clorm

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.rules import encoding_text, joined, located

_FIXED_CONSTANT = re.compile(r"^#const (\w+) = \w+\.(?!  % tunable)", re.MULTILINE)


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

    def facts_text(self) -> str:
        return "".join(f"{fact.raw}.\n" for fact in self.facts)

    def text(self) -> str:
        """The encodings and the facts as one program."""
        return f"{encoding_text(*self.encodings)}#program base.\n{self.facts_text()}"

    def arguments(self, overrides: Sequence[str] = ()) -> list[str]:
        """Our arguments to clingo, less those that `overrides` sets: it refuses repeats."""
        taken = {*map(_name_of, overrides)}
        arguments = []
        for name, value in self.constants.items():
            arguments += [] if name in taken else ["-c", f"{name}={value}"]
        options = {option.partition("=")[0]: option for option in (*self.tuning, *self.options)}
        abbreviations = tuple(name for name in taken if name.startswith("--") and len(name) > 3)
        return arguments + [options[name] for name in options if not name.startswith(abbreviations)]

    def call(self, facts_file: str) -> str:
        """The plain clingo command for these facts."""
        files = [f"encodings/{name}" for name in self.encodings]
        return shlex.join(["clingo", *files, facts_file, *self.arguments()])

    def ground(
        self, user: Options | None = None, note: Callable[[str], None] = lambda _: None
    ) -> clingo.Control:
        """Ground it, as changed by the user's rules and options."""
        files = [*user.encoding, *user.constraints] if user else []
        messages: list[tuple[clingo.MessageCode, str]] = []

        def logger(code: clingo.MessageCode, message: str) -> None:
            messages.append((code, message))

        try:
            control = clingo.Control(
                self._arguments_for(user) if user else self.arguments(), logger
            )
            add_facts(control, (fact.raw for fact in self.facts))
            if user and user.encoding:
                control.add(joined(files))
            else:
                control.add(ours := encoding_text(*self.encodings))
                if files:
                    from pyclingo_glue.core.constraints import add_constraints

                    add_constraints(control, files, ours, logger)
            control.ground()
        except RuntimeError as error:
            errors = [text for code, text in messages if code == clingo.MessageCode.RuntimeError]
            raise located(errors[0] if errors else str(error), files) from None
        for _, message in messages:
            note(str(located(message, files)))
        return control

    def _arguments_for(self, user: Options) -> list[str]:
        program, wishes = self, []
        if user.clingo_options is not None or user.encoding:
            program = Program(self.encodings, (), self.constants, self.options)
        if user.threads > 1:
            wishes += [f"--parallel-mode={user.threads}"]
        if user.seed is not None:
            wishes += [f"--seed={user.seed}", "--sign-def=rnd"]  # a seed alone changes nothing
        if user.has_own_rules:
            wishes += ["--project=auto"]  # a hidden choice in their rules is no new solution
            wishes += ["--opt-mode=ignore"] * (not user.optimal)
        try:
            own = shlex.split(user.clingo_options or "")
        except ValueError as error:
            raise InputError(f"clingo options: {error}") from None
        if own and not user.encoding:
            self._refuse_other_answers(own, user)
        wishes = Program((), options=wishes).arguments(own) + own
        return program.arguments(wishes) + wishes

    def _refuse_other_answers(self, own: Sequence[str], user: Options) -> None:
        """A changed horizon, say, would pass for a proof. Constants marked `tunable` are safe."""
        fixed = _FIXED_CONSTANT.findall(encoding_text(*self.encodings))
        fixed += self.constants if user.has_own_rules else ()
        for word in own:
            if _name_of(word).strip() in fixed or word.startswith(("--proj", "--supp")):
                raise InputError(f"clingo options: {word} would change what the answers mean")


def _name_of(argument: str) -> str:
    """The constant or the option that an argument sets."""
    return argument.removeprefix("--const=").removeprefix("-c").partition("=")[0]


def add_facts(control: clingo.Control, facts: Iterable[clingo.Symbol]) -> None:
    """More than twice as fast as to print them and have them parsed."""
    with control.backend() as backend:
        for fact in facts:
            backend.add_rule([backend.add_atom(fact)])
