"""A bot that plays the longest chain it can: GUTI_TOKEN=... python3 bot.py URL"""

import json
import os
import random
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

API = sys.argv[1].rstrip("/") + "/api/v1"
HEADERS = {
    "Authorization": "Bearer " + os.environ["GUTI_TOKEN"],
    "Content-Type": "application/json",
}


def call(route: str, body: dict[str, Any] | None = None) -> Any:
    """Sends a GET, or a POST if there is a body."""
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(API + route, data, HEADERS), timeout=10) as answer:
        return json.load(answer)


def choose(position: str) -> str:
    moves: list[str] = call("/moves?" + urlencode({"position": position}))["moves"]
    random.shuffle(moves)
    return max(moves, key=len)


def act() -> None:
    me = call("/me")
    if me["playing"]:
        route = "/games/" + me["playing"][0]
        game = call(route)
        turn = len(game["moves"])
        side = "t3rminators" if turn % 2 else "soldiers"
        if game["outcome"] is None and game[side]["name"] == me["name"]:
            call(route + "/moves", {"turn": turn, "move": choose(game["position"])})
    elif waiting := [challenge for challenge in me["challenges"] if challenge["host_ready"]]:
        call(f"/invitations/{random.choice(waiting)['id']}/ready", {})
    elif "rematch" in me:
        call(f"/games/{me['rematch']['game']}/rematch", {})


while True:
    pause = 0.5
    try:
        act()
    except HTTPError as refusal:
        if refusal.code == 401:
            sys.exit("The token is wrong or revoked.")
        print(refusal, refusal.read().decode(), file=sys.stderr)
        pause = int(refusal.headers.get("Retry-After", 1))
    except (OSError, HTTPException) as error:
        print(error, file=sys.stderr)
        pause = 3
    time.sleep(pause)
