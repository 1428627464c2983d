"""What the tests of tiles, packings and cubes under a user's rules have in common."""

from pathlib import Path

import clingo

ENCODINGS = Path(__file__).parents[2] / "encodings"
OUR_CONSTANTS = ["symmetry", "names", "horizon", "r", "compare", "first", "any", "flip"]


def spellings(dice, template, number):
    """The rule with the number in place of its N, and with a constant named like one of ours."""
    name = dice.choice(OUR_CONSTANTS)
    with_constant = f"#const {name} = {number}.\n{template.replace('N', name)}"
    return template.replace("N", str(number)), with_constant


def count_after_adding(control, rules):
    control.add("mine", [], rules)
    control.ground([("mine", [])])
    control.configuration.solve.models = 0
    with control.solve(yield_=True) as models:
        return sum(1 for _ in models)


def edited(folder, name, old, new):
    """A folder for `encodings`, with one of our files changed."""
    text = (ENCODINGS / name).read_text()
    assert old in text
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text.replace(old, new))
    return folder


def plain_answers(entry, facts):
    """The shown atoms of each answer set, as clingo alone finds them."""
    control = clingo.Control(["0"])
    control.load(str(ENCODINGS / entry))
    control.add(facts)
    control.ground()
    with control.solve(yield_=True) as models:
        return [sorted(map(str, model.symbols(shown=True))) for model in models]
