"""A player's clock, as GTP has it: a main time, and then periods for a number of moves each."""

import math
from dataclasses import dataclass

RESERVE = 0.8  # the share of the time that is planned with; the rest covers delays
SOLVED_EMPTIES = 14  # the last moves take no time


@dataclass
class Clock:
    seconds: float = math.inf
    moves: int = 0
    """That must be made in those seconds; 0 in the main time."""
    period: float = 0
    period_moves: int = 0

    def allowance(self, empties: int) -> float:
        """The seconds for the next move."""
        if self.moves:
            return RESERVE * self.seconds / self.moves
        own_moves = max(empties - SOLVED_EMPTIES, 0) // 2 + 2
        overtime = self.period / self.period_moves if self.period_moves else 0
        return RESERVE * (self.seconds / own_moves + overtime)

    def charge(self, seconds: float) -> None:
        """For one move, in case the other program does not say what is left."""
        self.seconds -= seconds
        if not self.moves and self.seconds < 0 and self.period_moves:
            self.seconds, self.moves = self.seconds + self.period, self.period_moves
        if self.moves == 1:
            self.seconds, self.moves = self.period, self.period_moves
        elif self.moves:
            self.moves -= 1
