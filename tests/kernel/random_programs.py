"""Seeded random stratified programs over a grid, and clingo's answer to them."""

import clingo

from pyclingo_glue.core.kernel import Signature

INPUTS = ["a(now,_)", "b(now,_)", "on(now)"]


def random_program(rng, rows, columns):
    """A program with shifts, negation, flags, counts and recursion, and all that it derives."""
    lines = [
        f"cell(0..{rows * columns - 1}).",
        f"step((X,Y),C,C+Y*{columns}+X) :- cell(C), X=-2..2, Y=-2..2,"
        f" 0 <= C\\{columns}+X < {columns}, 0 <= C/{columns}+Y < {rows}.",
        "#external a(now,C) : cell(C). #external b(now,C) : cell(C). #external on(now).",
        *(f"mark({cell})." for cell in range(rows * columns) if rng.random() < 0.7),
        "mark(0).",
    ]
    words, flags = ["a", "b"], ["on"]

    def near(word, variable):
        x, y = rng.choice([-2, -1, -1, 0, 0, 1, 1]), rng.choice([-1, 0, 0, 1])
        return f"step(({x},{y}),C,{variable}), {word}(now,{variable})"

    def body(recursive):
        literals = [near(rng.choice(recursive or words), "C0")]
        for index in range(1, rng.randint(1, 3)):
            sign = rng.choice(["", "not "])
            literals.append(
                rng.choice(
                    [
                        near(rng.choice(words + recursive), f"C{index}"),
                        near(f"not {rng.choice(words)}", f"C{index}"),
                        f"{sign}{rng.choice(words)}(now,C)",
                        f"{sign}{rng.choice(flags)}(now)",
                        f"{sign}mark(C)",
                    ]
                )
            )
        return ", ".join(literals)

    for level in range(4):
        stratum = [f"w{level}x{index}" for index in range(rng.choice([1, 1, 2, 3]))]
        for word in stratum:
            lines += [f"{word}(now,C) :- {body([])}." for _ in range(rng.randint(1, 5))]
            lines += [f"{word}(now,C) :- {body(stratum)}." for _ in range(rng.choice([0, 1, 1, 4]))]
            if rng.random() < 0.3:  # look-alikes, which the compiled back end puts in vectors
                one, other = rng.choice(words), rng.choice(words)
                lines += [
                    f"{word}r(now,(X,Y),C) :- step((X,Y),B,C), |X|+|Y| = 1..2, {one}(now,B).",
                    f"{word}r(now,D,C) :- step(D,B,C), {word}r(now,D,B), not {other}(now,C).",
                    f"{word}(now,C) :- step(D,B,C), {word}r(now,D,B), {other}(now,C).",
                ]
            if rng.random() < 0.2:
                lines.append(f"{word}(now,{rng.randrange(rows * columns)}).")
        if rng.random() < 0.3:  # a flag inside the recursion
            lines.append(f"g{level}(now) :- {stratum[0]}(now,C), C < 3.")
            lines.append(f"{stratum[-1]}(now,C) :- g{level}(now), a(now,C), mark(C).")
            flags.append(f"g{level}")
        words += stratum
        one, other = rng.choice(words), rng.choice(words)
        condition = rng.choice(
            [
                body([]),
                f"{one}(now,1), not {other}(now,2)",
                f"not {one}(now,_)",
                f"{one}(now,C) : mark(C), C < 3",
                f"N = #count{{ C : {one}(now,C), mark(C) }}, N\\2 = 1",
                f"#sum{{ 2,C : {one}(now,C); -3,C : {other}(now,C) }} > {rng.randint(-9, 3)}",
            ]
        )
        lines.append(f"f{level}(now) :- {condition}.")
        flags.append(f"f{level}")
    outputs = [f"{word}(now,_)" for word in words[2:]] + [f"{flag}(now)" for flag in flags[1:]]
    return "\n".join(lines), Signature(INPUTS, outputs)


def random_inputs(rng, cells):
    sparse = rng.getrandbits(cells) & rng.getrandbits(cells) & rng.getrandbits(cells)
    dense = rng.getrandbits(cells) | rng.getrandbits(cells)
    return (*rng.sample([sparse, dense, rng.getrandbits(cells)], 2), rng.random() < 0.5)


def clingo_function(program, signature):
    """What the kernel's function should be, by one call of the solver for each input."""
    control = clingo.Control(["--warn=none"])
    control.add(program)
    control.ground()

    def place(symbol):
        *rest, last = symbol.arguments or [symbol]
        if last.type != clingo.SymbolType.Number:
            return str(symbol), 0
        return f"{symbol.name}({','.join([*map(str, rest), '_'])})", last.number

    atoms = [(atom.literal, *place(atom.symbol)) for atom in control.symbolic_atoms]
    atoms = [each for each in atoms if each[1] in {*signature.inputs, *signature.outputs}]

    def run(*inputs):
        given = dict(zip(signature.inputs, inputs, strict=True))
        for literal, name, cell in atoms:
            if name in given:
                control.assign_external(literal, bool(given[name] >> cell & 1))
        values = dict.fromkeys(signature.outputs, 0)
        with control.solve(yield_=True) as models:
            model = next(iter(models))
            for literal, name, cell in atoms:
                if name in values and literal and model.is_true(literal):
                    values[name] |= 1 << cell
        return tuple(values.values())

    return run
