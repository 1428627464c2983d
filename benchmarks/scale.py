"""How time and memory grow with the input: `python -m benchmarks.scale`."""

import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from itertools import islice, product
from pathlib import Path

import pyclingo_glue as glue

COMMAND = str(Path(sys.executable).with_name("pyclingo-glue"))
BOXOBAN = Path(__file__).with_name("sokoban") / "boxoban-hard.txt"
LEVEL = "".join(f"<L>{row}</L>" for row in ("#######", "#@ $ .#", "#######"))


def cyclic(order, first, separator):
    rows = ([str(first + (r + c) % order) for c in range(order)] for r in range(order))
    return [separator.join(row) for row in rows]


def words(number):
    listed = ", ".join(map("".join, islice(product("abcdefghijkl", repeat=5), number)))
    return f"kind: latin\norder: 5\nsymbols: a-z\nwords: [{{row: 1, from: [{listed}]}}]\n"


def eternity(side):
    def colour(*edges):
        return 0 if {0, side} & {edges[0]} else 1 + sum(edges) % 7

    cells = product(range(side), repeat=2)
    tiles = ((colour(r, c), colour(c + 1, r), colour(r + 1, c), colour(c, r)) for r, c in cells)
    return f"{side} {side}\n" + "".join("{} {} {} {}\n".format(*tile) for tile in tiles)


# Each reader with a usual size and one of ten times as many items, and its text for a size.
READERS = [
    (
        "yaml",
        "instances",
        1000,
        10_000,
        lambda n: "---\nkind: latin\ngrid: [1 . ., . 2 ., . . .]\n" * n,
    ),
    ("yaml", "words", 10_000, 100_000, words),
    ("pls", "rows", 30, 95, lambda n: "\n".join([f"order {n}", *cyclic(n, 0, " ")])),
    ("dzn", "rows", 30, 95, lambda n: f"N={n};\nstart=[|{'|'.join(cyclic(n, 1, ','))}|];"),
    ("eternity", "rows", 6, 19, eternity),
    ("xsb", "levels", 1000, 10_000, lambda n: BOXOBAN.read_text() * (n // 1000)),
    ("slc", "levels", 1000, 10_000, lambda n: f"<a>{f'<Level>{LEVEL}</Level>' * n}</a>"),
    ("obf", "positions", 1000, 10_000, lambda n: f"{'-' * 27}OX------XO{'-' * 27} X;\n" * n),
]


def reading(path):
    glue.load_all(path)
    start = time.process_time()
    glue.load_all(path)
    seconds = time.process_time() - start
    tracemalloc.start()
    puzzles = glue.load_all(path)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return f"{seconds:.3f} s; {len(puzzles)} loaded, in {held / 2**20:.2f} MB"


def running(*command):
    """Wall time, and the peak memory of the largest process."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    return f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 2**10:.0f} MB"


def commands(folder):
    square, facts, levels = folder / "square.yaml", folder / "square.lp", folder / "levels.xsb"
    square.write_text("kind: latin\norder: 6\n")
    program = glue.load(square).program()
    facts.write_text(program.text())
    for number in ("100000", "1000000"):
        print(f"{number} solutions:", running(COMMAND, "solve", square, "-n", number))
        print("  as JSON:", running(COMMAND, "solve", square, "-n", number, "--json"))
        print("  plain clingo:", running("clingo", facts, *program.arguments(), number))
    for copies in (1, 10):
        levels.write_text(BOXOBAN.read_text() * copies)
        print(f"{copies},000 levels solved:", running(COMMAND, "solve", levels, "--json"))


def readers(folder):
    for format, items, *sizes, text in READERS:
        for size in sizes:
            path = folder / f"sample.{format}"
            path.write_text(text(size))
            print(f"{format}, {size:,} {items}:", reading(path))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        commands(Path(name))  # first, since a child's peak memory starts from its parent's
        readers(Path(name))
