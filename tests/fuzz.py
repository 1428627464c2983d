"""Fuzzes a reader with atheris: nothing but `InputError` may come out.

    python tests/fuzz.py yaml CORPUS -max_total_time=180    a format of instances
    python tests/fuzz.py check:knuth-5 CORPUS               answers to a bundled instance
    python tests/fuzz.py rules CORPUS                       also: suite, words, gtp, kind

CORPUS is a folder of small sample files. What it finds belongs in the tests.
"""

import contextlib
import functools
import sys
import tempfile
from itertools import islice
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pyclingo_glue", "yaml"]):
    import pyclingo_glue as glue
    from pyclingo_glue.bench.suite import Suite
    from pyclingo_glue.core.constraints import add_constraints  # noqa: F401 (to instrument it)
    from pyclingo_glue.core.files import Source
    from pyclingo_glue.core.run import Run
    from pyclingo_glue.kinds import loading
    from pyclingo_glue.kinds.sokoban import notation
    from pyclingo_glue.play.gtp_server import GtpServer

    for kind in glue.KINDS:
        glue.Puzzle._warm_up.__wrapped__(glue.kind(kind))

notation.MAX_MOVES = 10_000  # to replay a million, as `999999r` asks, would pass for a hang
SCRATCH = Path(tempfile.mkdtemp(prefix="fuzz-")) / "file"


def saved(data):
    SCRATCH.write_bytes(data)
    return SCRATCH


def read_instances(format, data):
    if format == "lp" and (b".." in data or b":" in data):  # it may rightly ground for ever
        return
    for puzzle in islice(loading.entries(Source("fuzz", data), format), 3):
        if isinstance(puzzle, glue.InputError):
            assert puzzle.file
            assert puzzle.line or format == "wtb"  # which has no lines
        else:
            assert puzzle.describe()
            assert str(puzzle)
            try:
                assert glue.loads(puzzle.to_yaml()).facts() == puzzle.facts()
            except glue.InputError as error:
                raise AssertionError("it cannot read what it wrote") from error


def read_answer(puzzle, data):
    puzzle._verdict(Source("fuzz", data), Run(glue.Options(), lambda *_: None))


def read_rules(data):
    if b".." not in data and b"+" not in data:  # such rules may rightly ground for ever
        glue.Latin(order=1).control(constraints=saved(data))


def read_words(data):
    glue.Latin(order=3, symbols="a-z", words=[{"row": 1, "file": str(saved(data))}]).facts()


def read_kind(data):
    """A `kind.yaml`, a line of dashes, and an instance."""
    spec, _, instance = data.partition(b"\n---\n")
    folder = SCRATCH.with_name("mine")
    folder.mkdir(exist_ok=True)
    (folder / "mine.lp").write_text("")
    (folder / "kind.yaml").write_bytes(spec)
    read_instances("yaml", f"kind: {folder}\n".encode() + instance)


def read_gtp(data):
    lines = data.decode(errors="replace").split("\n")
    assert all(reply[0] in "=?" for reply in GtpServer("random").replies(lines))


def reader(target):
    if target.startswith("check:"):
        return functools.partial(read_answer, glue.example(target.removeprefix("check:")))
    others = {"rules": read_rules, "words": read_words, "gtp": read_gtp, "kind": read_kind}
    others["suite"] = lambda data: Suite.read(saved(data))
    return others.get(target, functools.partial(read_instances, target))


if __name__ == "__main__":
    read = reader(sys.argv.pop(1))

    def attempt(data):
        with contextlib.suppress(glue.InputError):
            read(data)

    atheris.Setup(sys.argv, attempt)
    atheris.Fuzz()
