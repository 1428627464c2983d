"""Players by name: `random`, `squares`, `engine:…` and `gtp:COMMAND`."""

import random
from functools import partial

from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.kernel import Signature, function, lift
from pyclingo_glue.engines.games.signatures import MOVE, move_order
from pyclingo_glue.kinds.games.reversi import Reversi
from pyclingo_glue.play.gtp_client import GtpPlayer
from pyclingo_glue.play.players import EnginePlayer, EngineSettings, Player


def player_named(description: str, size: int = 8, seed: int = 0, patience: float = 60) -> Player:
    """`patience` is how many seconds a GTP engine may take over one command."""
    name, _, details = description.partition(":")
    match name.strip().casefold(), details:
        case "random", "":
            rng = random.Random(seed)
            return Player(lambda record: rng.choice(record.legal))
        case "squares", "":
            kernel = lift(Reversi(size=size).rulebook().text("reversi/baseline.lp"))
            worth = function(kernel, Signature(MOVE, [move_order(kernel)]))
            return Player(lambda record: max(record.legal, key=partial(worth, *record.position)))
        case "engine", _:
            pairs = [pair.replace(" ", "").partition("=") for pair in details.split(",") if pair]
            try:
                return EnginePlayer(size, EngineSettings(**{key: value for key, _, value in pairs}))
            except InputError as error:
                raise InputError(f"{description}: {error.cause}") from None
        case "gtp", _:
            return GtpPlayer(details, patience)
    known = ["random", "squares", "engine", "engine:depth=6", "engine:time=0.1", "gtp:COMMAND"]
    raise InputError(f"there is no player {description!r}; {suggestion(description, known)}")
