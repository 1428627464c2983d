"""Orthogonal squares: pairs and complete sets by construction, and mates of random squares.

python -m benchmarks.latin.designs [LARGEST_ORDER]

Each time is the CPU's, and includes `check`.
"""

import sys

import pyclingo_glue as glue

PRIME_POWERS = (3, 4, 5, 7, 8, 9, 11, 13, 16)
SEARCH_SECONDS = 5


def seconds(puzzle, **options):
    result = puzzle.solve(stats=True, **options)
    verdicts = [puzzle.check(solution, stats=True) for solution in result.solutions]
    assert all(verdict.valid for verdict in verdicts)
    return result.status, sum(report.stats["cpu_seconds"] for report in (result, *verdicts))


def slowest(title, puzzles):
    runs = [(*seconds(puzzle), puzzle.order) for puzzle in puzzles]
    _, longest, order = max(runs, key=lambda run: run[1])
    solved = sum(status == "solved" for status, _, _ in runs)
    print(f"{title}: {solved} of {len(runs)} exist; at most {longest:.2f} s, for order {order}")


def main(largest=128):
    orders = [order for order in range(3, int(largest) + 1) if order % 4 != 2]
    slowest("pairs", [glue.Latin(order=order, orthogonal=2) for order in orders])
    slowest("complete sets", [glue.Latin(order=q, orthogonal=q - 1) for q in PRIME_POWERS])
    glue.Latin(order=4).count(method="search")  # compiles, the first time
    squares = glue.generate("latin", size=10, holes=0, count=20, seed=1959)
    slowest("mates", [glue.Latin(grid=square.grid, orthogonal=2) for square in squares])
    for order in 14, 18, 22:
        status, spent = seconds(glue.Latin(order=order, orthogonal=2), time_limit=SEARCH_SECONDS)
        print(f"a pair of order {order}: {status} after {spent:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
