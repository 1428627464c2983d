import clingo

from pyclingo_glue.core.encodings import BUNDLED


def plain_clingo(file, facts):
    """Every answer set, from a run in which clingo has nothing to remark."""
    remarks = []
    control = clingo.Control(["--models=0"], lambda _, remark: remarks.append(remark))
    control.load(str(BUNDLED / file))
    control.add(facts)
    control.ground()
    assert not remarks
    with control.solve(yield_=True) as answers:
        return [{*map(str, answer.symbols(shown=True))} for answer in answers]
