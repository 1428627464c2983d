"""What the board games' verbs give."""

from pyclingo_glue.core.results import Claims, Solution


class GameSolution(Solution):
    """A best move with its score for the side to move, or only a `line` that reaches a goal."""

    move: str | None = None
    score: int | float | None = None
    exact: bool = False
    line: list[str] = []  # noqa: RUF012
    depth: int | None = None

    def claims(self) -> Claims:
        if self.score is None:
            return dict(self.costs())
        return {"score": int(self.score)} if self.exact else {}

    def costs(self) -> dict[str, int]:
        return {"length": len(self.line)} if self.score is None and self.move is None else {}


def signed(score: float) -> str:
    """`+4` for an exact score, `+3.75` for an estimate."""
    return f"{score:+}" if isinstance(score, int) else f"{score:+.2f}"
