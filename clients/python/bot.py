"""A bot for every rule set. It reads states from standard input and writes moves, one a line.

    teahouse arena --game okey --program mine="python3 bot.py" --bots mine,classic,classic,classic --hands 400
    teahouse bot --url ws://127.0.0.1:8080/ws --table CODE -- python3 bot.py
"""

import json
import sys
from typing import Any

Json = dict[str, Any]


def merit(move: Json, view: Json) -> float:
    """How much the bot likes a legal move. This is the function to improve."""
    kind = move["kind"]
    if kind == "play":  # dominoes: doubles first, then the heaviest
        left, right = map(int, move["tile"].split("-"))
        return 20 * (left == right) + left + right
    if kind == "lay":  # a way out carries its discard
        return 1000 if "discard" in move else 100 + len(move["steps"])
    if kind == "discard":
        grouping = view["grouping"]
        if move["tile"] in ("JK", view.get("okey"), *grouping.get("costly", [])):
            return -10
        if move["tile"] == grouping.get("best_after_discard", {}).get("discard"):
            return 10
        return -sum(group.count(move["tile"]) for group in grouping["groups"])
    return {"finish": 1000, "show": 500, "draw": 1}.get(kind, 0)


def main() -> None:
    for line in sys.stdin:
        state = json.loads(line)
        if state["legal"]:  # the other states tell what the other seats did
            move = max(state["legal"], key=lambda move: merit(move, state["view"]))
            print(json.dumps(move), flush=True)


if __name__ == "__main__":
    main()
