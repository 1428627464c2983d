"""Times every verb of every kind three ways: `python -m benchmarks.paths [KIND…]`.

The inputs are in `KIND/cases.yaml`. A cell has the milliseconds of the command, of the API and of
plain clingo, which is the binary on the PATH.
"""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import yaml

import pyclingo_glue as glue

HERE = Path(__file__).parent
ENCODINGS = HERE.parents[1] / "encodings"
COMMAND = str(Path(sys.executable).with_name("pyclingo-glue"))
MODES = ("cautious", "brave")
KINDS = [kind for kind in glue.KINDS if (HERE / kind).is_dir()]
VERBS = ("solve", "count", "check", "explain", "consequences", "facts", "other")


def wall_seconds(action):
    """The best of up to five runs, or of two if they are long."""
    times = []
    while len(times) < 2 or (len(times) < 5 and sum(times) < 2):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def execute(*command, codes=(0, 1)):
    ended = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if ended.returncode not in codes:
        raise SystemExit(f"{command} exited with {ended.returncode}: {ended.stderr}")


def in_turn(actions):
    for action in actions:
        action()


def flags(options):
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        yield flag if value is True else f"{flag}={value}"


def plain_clingo(encodings, facts, arguments, scratch):
    (scratch / "facts.lp").write_text("".join(f"{fact.raw}.\n" for fact in facts))
    files = [*(ENCODINGS / name for name in encodings), scratch / "facts.lp"]
    return partial(execute, "clingo", *files, *arguments, codes=(10, 20, 30))


def generated(kind, case, scratch):
    file = scratch / f"{kind} {case['about']}.yaml"
    if not file.exists():
        file.write_text(next(glue.generate(kind, **case["recipe"])).to_yaml())
    return file


def ways(kind, verb, case, scratch):
    """The job as a command, as an API call, and under plain clingo if that is the same job."""
    options = case.get("options", {})
    if verb == "generate":
        command = partial(execute, COMMAND, verb, kind, *flags(options))
        return command, lambda: list(glue.generate(kind, **options)), None
    file = HERE / kind / case["file"] if "file" in case else generated(kind, case, scratch)
    puzzle = glue.load(file)
    if verb == "facts":
        return partial(execute, COMMAND, verb, file), lambda: glue.load(file).facts(), None
    if verb == "check":
        result, answer = puzzle.solve(**options), scratch / "answer.json"
        answer.write_text(result.to_json())
        facts = [*puzzle.facts(), *puzzle._encode(result.solutions[0])]
        checker = f"{kind}/check.lp"
        has_checker = (ENCODINGS / checker).exists()
        plain = plain_clingo([checker], facts, [], scratch) if has_checker else None
        command = partial(execute, COMMAND, verb, file, answer)
        return command, lambda: glue.load(file).check(answer), plain
    if verb == "improve":
        result, answer = puzzle.solve(), scratch / "answer.json"
        answer.write_text(result.to_json())
        command = partial(execute, COMMAND, verb, file, answer)
        return command, lambda: glue.load(file).improve(answer), None
    plain = None
    if verb in ("solve", "count") and case.get("clingo", True):
        program = puzzle.program(**options)
        wanted = ["0", "--quiet"] if verb == "count" else [str(options.get("models", 1))]
        plain = plain_clingo(
            program.encodings, program.facts, program.arguments() + wanted, scratch
        )
    if verb == "consequences":
        program = puzzle.program()
        each_way = [
            [*program.arguments(), "0", "--quiet=1", f"--enum-mode={mode}"] for mode in MODES
        ]
        calls = [plain_clingo(program.encodings, program.facts, each, scratch) for each in each_way]
        plain = partial(in_turn, calls) if case.get("clingo", True) else None
    own = {method: name for name, method in puzzle.file_verbs.items()}
    words = [kind, own[verb]] if verb in own else [verb]
    command = partial(execute, COMMAND, *words, file, *flags(options))
    return command, lambda: getattr(glue.load(file), verb)(**options), plain


def main(kinds, scratch):
    print("| Kind | Input | " + " | ".join(f"`{verb}`" for verb in VERBS) + " |")
    print("|---" * (2 + len(VERBS)) + "|")
    for kind in kinds:
        rows = defaultdict(dict)
        for case in yaml.safe_load((HERE / kind / "cases.yaml").read_text()):
            for verb in case["verbs"]:
                jobs = filter(None, ways(kind, verb, case, scratch))
                times = " / ".join(f"{1000 * wall_seconds(job):.0f}" for job in jobs)
                rows[case["about"]][verb if verb in VERBS else "other"] = times
        for about, times in rows.items():
            cells = [kind, about, *(times.get(verb, "") for verb in VERBS)]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1:] or KINDS, Path(folder))
