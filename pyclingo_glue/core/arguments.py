"""clingo's command-line arguments: ours, and a user's that replace them."""

import shlex
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple, Self

import clingo

from pyclingo_glue.core.errors import InputError

_LONG_NAMES = {
    "-d": "--deletion",
    "-e": "--enum-mode",
    "-n": "--models",
    "-r": "--restarts",
    "-t": "--parallel-mode",
}


class Arguments(NamedTuple):
    constants: dict[str, str]
    options: list[str]

    @classmethod
    def parse(cls, written: str | Iterable[str]) -> Self:
        try:
            words = iter(shlex.split(written) if isinstance(written, str) else written)
        except ValueError as error:
            raise InputError(f"clingo options: {error}") from None
        constants, options = {}, []
        for word in words:
            if word in ("-c", "--const"):
                word = f"-c{next(words, '')}"
            if word.startswith(("-c", "--const=")):
                name, _, value = word.removeprefix("--const=").removeprefix("-c").partition("=")
                constants[name.strip()] = value
            else:
                options.append(word)
        return cls(constants, options)

    def then(self, other: "Arguments") -> "Arguments":
        """These, less what `other` sets, and then `other`: clingo refuses a repeated option."""
        taken = {_name(word) for word in other.options if word.startswith("-")}
        abbreviations = tuple(name for name in taken if len(name) > len("--x"))
        kept = [word for word in self.options if not _name(word).startswith(abbreviations)]
        return Arguments(self.constants | other.constants, kept + other.options)

    def words(self) -> list[str]:
        pairs = (("-c", f"{name}={value}") for name, value in self.constants.items())
        return [word for pair in pairs for word in pair] + self.options

    def refuse_other_answers(self, may_set: Collection[str]) -> None:
        """A changed horizon or a projection, say, would pass for a proof."""
        for name in self.constants.keys() - set(may_set):
            raise changes_answers(f"-c {name}")
        for word in self.options:  # ours may have set it, so its default is a change too
            if _name(word).startswith("--proj"):
                raise changes_answers(word)
        for setting in _meaning(self.options).items() - _meaning([]).items():
            raise changes_answers(setting[0])


def _name(option: str) -> str:
    """The same for all the spellings of one option: `-r`, `--restarts=no`, `--no-restarts`."""
    return _LONG_NAMES.get(option[:2]) or option.partition("=")[0].replace("--no-", "--", 1)


def _meaning(options: Sequence[str]) -> dict[str, str]:
    """The settings that decide which models there are."""
    try:
        control = clingo.Control(options, message_limit=0)
    except (RuntimeError, UnicodeError) as error:
        raise InputError(f"clingo options: {error}") from None
    settings: Any = control.configuration
    return {
        "--opt-mode": settings.solve.opt_mode.replace("optN", "opt"),
        "--supp-models": settings.asp.supp_models,
        "--no-ufs-check": settings.asp.no_ufs_check,
    }


def changes_answers(option: str) -> InputError:
    return InputError(f"clingo options: {option} would change what the answers mean")
