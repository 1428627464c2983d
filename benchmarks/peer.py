"""The frame of a peer: an outside command that reads a YAML instance and prints our JSON line."""

import json
import os
import sys
import time

import pyclingo_glue as glue


def main(answer):
    """Call `answer(puzzle)` on the file that is the last argument, and print the fields it gives.

    Imports and reading the file are declared as start-up, which `bench` leaves out, as it does for
    our own solver. Building the model is not start-up.
    """
    puzzle = glue.load(sys.argv[-1])
    startup = time.process_time()
    fields = answer(puzzle)
    stats = fields.setdefault("stats", {})
    stats["startup_seconds"] = startup + stats.get("startup_seconds", 0)
    print(json.dumps({"name": puzzle.name, "kind": puzzle.kind} | fields), flush=True)
    os._exit(0)  # nor should the peer be charged for the interpreter's shutdown
