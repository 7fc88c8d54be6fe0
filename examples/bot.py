"""Play one game against the CPU over the API: python examples/bot.py [SITE]"""

import json
import secrets
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

SITE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8121"
headers = {"Content-Type": "application/json"}


def call(path: str, body: dict[str, Any] | None = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{SITE}/api/v1{path}", data, headers)) as answer:
        return json.load(answer)


def choose(view: dict[str, Any]) -> dict[str, Any]:
    """Your cleverness goes here. Cards come sorted, ace first."""
    prompt = view["prompt"]
    if prompt["type"] == "cut":
        return {"entropy": secrets.token_hex(16)}
    if prompt["type"] == "discard":
        return {"cards": [view["hand"][0], view["hand"][-1]]}
    return {"card": prompt["legal"][-1]}


headers["Authorization"] = "Bearer " + call("/guests", {"name": "Example bot"})["token"]
view = call("/matches", {"opponent": "cpu", "cpu": "easy"})
match = f"/matches/{view['id']}"
while view["status"] == "playing":
    if view["prompt"]:
        view = call(f"{match}/moves", {"prompt": view["prompt"]["id"], **choose(view)})
    else:  # The other player's turn. The stream would tell us when it ends.
        time.sleep(0.2)
        view = call(match)
print("Won" if view["winner"] == view["seat"] else "Lost", *view["scores"])
