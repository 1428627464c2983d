"""gtp-rhino (Debian's grhino) as a peer for endgames of up to 20 empty cells. It gives no score."""

import os
import shutil
import subprocess

import psutil

from benchmarks.peer import main

RHINO = shutil.which("gtp-rhino", path=f"{os.environ['PATH']}:/usr/games") or "gtp-rhino"


def answer(puzzle):
    command = [RHINO, "--book=0", "--end=20", "--win=20"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as rhino:

        def ask(line):
            print(line, file=rhino.stdin)
            return "".join(iter(rhino.stdout.readline, "\n")).removeprefix("=").strip()

        side = puzzle.sides[puzzle.record.side]
        ask(f"grhino-setup_board {''.join(puzzle.record.board())} {side}")
        startup = sum(psutil.Process(rhino.pid).cpu_times()[:2])
        move = ask(f"genmove {side}").lower()
        ask("quit")
    solutions = [{"move": move, "exact": True}]
    return {"status": "solved", "solutions": solutions, "stats": {"startup_seconds": startup}}


if __name__ == "__main__":
    main(answer)
