"""Fuzzes a reader with atheris: nothing but `InputError` may come out.

    python tests/fuzz.py yaml CORPUS -max_total_time=120       a format of instances
    python tests/fuzz.py check:knuth-5 CORPUS                  answers to a bundled instance

CORPUS is a folder of small sample files. What it finds belongs in the kind's tests.
"""

import contextlib
import sys

import atheris

with atheris.instrument_imports(include=["pyclingo_glue", "yaml"]):
    import pyclingo_glue as glue
    from pyclingo_glue.core.files import Source
    from pyclingo_glue.core.run import Run
    from pyclingo_glue.kinds import loading

    for kind in glue.KINDS:
        glue.Puzzle._warm_up.__wrapped__(glue.kind_class(kind))


def read_instances(format, data):
    for puzzle in loading._read(Source("fuzz", data), format, range(1, 4)):
        if isinstance(puzzle, glue.Puzzle):
            assert puzzle.describe()
            assert str(puzzle)
            assert glue.loads(puzzle.to_yaml()).facts() == puzzle.facts()


def read_answer(puzzle, data):
    with contextlib.suppress(glue.InputError):
        puzzle._verdict(Source("fuzz", data).text(), "fuzz", Run(glue.Options(), print))


if __name__ == "__main__":
    format, _, example = sys.argv.pop(1).partition(":")
    reader, subject = (read_answer, glue.example(example)) if example else (read_instances, format)
    atheris.Setup(sys.argv, lambda data: reader(subject, data))
    atheris.Fuzz()
