"""Sokoban by brute force, sharing no rule with the product."""

import functools
import random
from contextlib import suppress

from pyclingo_glue.kinds.sokoban.level import Level

STEPS = {"l": (0, -1), "u": (-1, 0), "r": (0, 1), "d": (1, 0)}
RULES = (
    *("dead_square", "block", "frozen", "walled_off", "closed_room"),
    *("pattern", "too_few_goals", "too_few_boxes", "dead_pair", "forced_move"),
)
"""The names of the deadlock rules that are held against it."""


@functools.lru_cache(maxsize=5000)
def _known_areas(floor, boxes):
    return {}


def area(floor, boxes, player):
    """Where the player can walk, in reading order."""
    known = _known_areas(floor, boxes)
    if player not in known:
        vacant, todo = set(floor - boxes - {player}), [player]
        for r, c in todo:
            neighbours = vacant & {(r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)}
            vacant -= neighbours
            todo += neighbours
        known |= dict.fromkeys(todo, dict.fromkeys(sorted(todo)))
    return known[player]


def placed(level, boxes, player):
    """A position, with the player on the first square that he can walk to."""
    first = next(iter(area(level.floor, boxes, player)))
    return Level(level.walls, level.floor, level.goals, boxes, frozenset([first]))


def pushes(level):
    """Every legal push, with the position that it leads to."""
    reach = area(level.floor, level.boxes, level.player)
    found = {}
    for r, c in sorted(level.boxes):
        for letter, (down, right) in STEPS.items():
            end = r + down, c + right
            if (r - down, c - right) in reach and end in level.floor and end not in level.boxes:
                boxes = level.boxes - {(r, c)} | {end}
                found[(r, c), letter] = placed(level, boxes, (r, c))
    return found


def pulls(level):
    """Every position from which one push leads here."""
    reach = area(level.floor, level.boxes, level.player)
    for r, c in sorted(level.boxes):
        for down, right in STEPS.values():
            before, behind = (r - down, c - right), (r - 2 * down, c - 2 * right)
            if before in reach and behind in reach:
                boxes = level.boxes - {(r, c)} | {before}
                yield placed(level, boxes, behind)


def is_solution(level, moves):
    """Whether the moves are legal and end with every box on a goal."""
    player, boxes = level.player, set(level.boxes)
    for down, right in map(STEPS.get, moves.lower()):
        player = player[0] + down, player[1] + right
        beyond = player[0] + down, player[1] + right
        if player not in level.floor or (player in boxes and beyond not in level.floor - boxes):
            return False
        if player in boxes:
            boxes ^= {player, beyond}
    return boxes == level.goals


class Game:
    """The solvable positions that can arise in a level, with the fewest pushes that remain in
    each and with their moves. Any other position that a move leads to is dead."""

    def __init__(self, level, limit=10**6, from_afar=False):
        """`from_afar` starts as far from the goals as can be, instead of where the level does."""
        ends = (placed(level, level.goals, cell) for cell in sorted(level.floor - level.goals))
        distance = dict.fromkeys(ends, 0)
        for position in (todo := list(distance)):
            for before in pulls(position):
                if before not in distance:
                    distance[before] = distance[position] + 1
                    todo.append(before)
            if len(todo) > limit:
                raise OverflowError
        self.start = todo[-1] if from_afar else placed(level, level.boxes, level.player)
        self.moves = {}
        for position in (todo := [self.start]):
            if position in distance and position not in self.moves:
                self.moves[position] = pushes(position)
                todo += self.moves[position].values()
        self.distance = {position: distance[position] for position in self.moves}
        self.dead = [position for position in dict.fromkeys(todo) if position not in distance]

    def fewest(self):
        return self.distance.get(self.start)


def random_level(rng, solvable=True):
    """A small room with inner walls. Pulling the boxes off their goals keeps it solvable."""
    while True:
        rows, columns, density = rng.randint(4, 7), rng.randint(4, 7), rng.uniform(0.1, 0.35)
        cells = [(r, c) for r in range(2, rows + 2) for c in range(2, columns + 2)]
        player = rng.choice(cells)
        floor = frozenset(cell for cell in cells if rng.random() > density)
        floor = set(area(floor, frozenset(), player))
        count = rng.randint(1, 5)
        if len(floor) >= 2 * count + 4:
            break
    goals = frozenset(rng.sample(sorted(floor - {player}), count))
    boxes = set(goals if solvable else rng.sample(sorted(floor - {player}), count))
    for _ in range(400 * solvable):
        (r, c), (down, right) = player, rng.choice(list(STEPS.values()))
        if (ahead := (r + down, c + right)) in floor and ahead not in boxes:
            if (r - down, c - right) in boxes and rng.random() < 0.7:
                boxes ^= {(r - down, c - right), player}
            player = ahead
    walls = {(r, c) for r in range(1, rows + 3) for c in range(1, columns + 3)} - floor
    return Level(frozenset(walls), frozenset(floor), goals, frozenset(boxes), frozenset([player]))


def random_games(seed, limit, from_afar=False):
    """Endless small levels, four in five of them made solvable, each with its game."""
    rng = random.Random(seed)
    while True:
        level = random_level(rng, solvable=rng.random() < 0.8)
        with suppress(OverflowError):
            game = Game(level, limit, from_afar)
            yield game.start if from_afar else level, game
