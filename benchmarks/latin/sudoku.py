"""Solving sudokus and proving them unique: our whole command against qqwing's.

python -m benchmarks.latin.sudoku [--seeds 200] [--puzzles 10000] [FILE...]

qqwing generates the seeds, anew for each run, unless files of lines are given. Each seed then
appears under many symmetries of the grid, since an expert puzzle takes long to generate.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

QQWING = os.environ.get("QQWING", "qqwing")
OURS = [sys.executable, "-m", "pyclingo_glue"]


def shuffled(line, random):
    def lines():
        return [
            3 * band + at
            for band in random.sample(range(3), 3)
            for at in random.sample(range(3), 3)
        ]

    digits = dict(zip("123456789", random.sample("123456789", 9), strict=True))
    rows, columns = lines(), lines()
    return "".join(digits.get(line[9 * row + column], ".") for row in rows for column in columns)


def timed(command, path):
    """The output, and the CPU seconds of the command with its workers."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with path.open() as given, tempfile.TemporaryFile("w+") as output:
        subprocess.run(command, stdin=given, stdout=output, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        output.seek(0)
        return output.read(), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def digits_of_grids(text):
    return re.sub(r"\D", "", "".join(re.findall(r"(?m)^[\d |]+$", text)))


def compare(name, seeds, puzzles, folder):
    random, path = Random(1), Path(folder, "puzzles.txt")
    path.write_text("".join(shuffled(seeds[n % len(seeds)], random) + "\n" for n in range(puzzles)))
    timed([*OURS, "count", path, "--only", "1-200"], path)  # compiles, the first time
    theirs, peer = timed([QQWING, "--solve", "--count-solutions"], path)
    answers, solving = timed([*OURS, "solve", path, "-n", "2"], path)
    _, counting = timed([*OURS, "count", path], path)
    assert answers.count("1 solution, and no other") == theirs.count("is unique") == puzzles
    assert digits_of_grids(answers) == digits_of_grids(theirs)
    print(
        f"{name}: qqwing {peer:.2f} s, solve -n 2 {solving:.2f} s ({peer / solving:.1f}x),", end=" "
    )
    print(f"count {counting:.2f} s ({peer / counting:.1f}x)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--puzzles", type=int, default=10_000)
    options = parser.parse_args()
    sets = {path.name: path.read_text() for path in options.files}
    for level in () if sets else ("expert", "easy"):
        command = [QQWING, "--generate", str(options.seeds), "--difficulty", level, "--one-line"]
        sets[level] = subprocess.check_output(command, text=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in sets.items():
            compare(name, text.split(), options.puzzles, folder)


if __name__ == "__main__":
    main()
