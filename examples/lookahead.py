#!/usr/bin/env python3
"""An external bot that tries each legal move on an engine of its own, and keeps the best.

    swdb sim "exec:python3 examples/lookahead.py" easy --games 100

The engine is $SWDB, or else the swdb on the PATH.
"""
import json
import os
import subprocess
import sys
from typing import Any

WORLDS = 2  # Deals of the hidden cards to try each move in. More is stronger and slower.

engine = subprocess.Popen([os.environ.get("SWDB", "swdb"), "engine"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def ask(**request: Any) -> Any:
    assert engine.stdin and engine.stdout
    print(json.dumps(request), file=engine.stdin, flush=True)
    reply = json.loads(engine.stdout.readline())
    if not reply["ok"]:
        raise RuntimeError(reply["error"])
    return reply


def chance_after(move: str, view: Any, world: int) -> float:
    """Our chance of winning after a move, in one of the worlds that agree with the view."""
    ask(cmd="load", view=view, seed=world)
    reply = ask(cmd="move", move=move)
    if reply["winner"]:
        return float(reply["winner"] == view["seat"])
    chance: float = ask(cmd="evaluate")["chance"]
    return chance if reply["to_move"] == view["seat"] else 1 - chance


def choose(view: Any, legal: list[str]) -> str:
    # Playing a card is hardly ever wrong, and ending the turn with cards committed always is.
    plays = [move for move in legal if move.startswith("play ")]
    if plays or len(legal) == 1:
        return (plays or legal)[0]
    if "resolve base" in legal:
        legal = [move for move in legal if move != "end"]
    return max(legal, key=lambda move: sum(chance_after(move, view, n) for n in range(WORLDS)))


for line in sys.stdin:
    print(json.dumps({"move": choose(**json.loads(line))}), flush=True)
