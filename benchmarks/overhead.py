"""What the Python layer costs: `python -m benchmarks.overhead`."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyclingo_glue as glue
from pyclingo_glue import bench

IMPORTS = [sys.executable, "-c", "import clingo, clorm, yaml, pydantic"]
SOLVE = [str(Path(sys.executable).with_name("pyclingo-glue")), "solve"]
SMALL = ["knuth-5", "hundespiel", "microban-1"]
TINY_INSTANCES = 1000


def timed(function, *arguments, **keywords):
    start = time.perf_counter()
    function(*arguments, **keywords)
    return time.perf_counter() - start


def start_up():
    commands = {"imports": IMPORTS} | {name: [*SOLVE, glue.example_path(name)] for name in SMALL}
    times = {name: [] for name in commands}
    for _ in range(15):
        for name, command in commands.items():
            times[name].append(timed(subprocess.run, command, check=True, capture_output=True))
    medians = {name: statistics.median(each) for name, each in times.items()}
    for name, median in medians.items():
        print(f"{name}: {1000 * median:.0f} ms, {median / medians['imports']:.2f} × the imports")


def runner(folder):
    (folder / "tiny.yaml").write_text("---\nkind: latin\norder: 3\n" * TINY_INSTANCES)
    (folder / "suite.yaml").write_text("instances: [tiny.yaml]\ncontenders: {ours: {}}\n")
    loop = timed(lambda: [puzzle.solve() for puzzle in glue.load_all(folder / "tiny.yaml")])
    whole = timed(bench.run, folder / "suite.yaml", folder / "out")
    (standing,) = bench.run(folder / "suite.yaml", folder / "out").standings
    print(f"{TINY_INSTANCES} tiny instances: {loop:.1f} s in a loop, {whole:.1f} s under bench")
    print(f"bench reports {1000 * standing.geometric_mean:.1f} ms each")


if __name__ == "__main__":
    start_up()
    with tempfile.TemporaryDirectory() as name:
        runner(Path(name))
