"""Fills the database with one of everything, and notes what the API then answers."""

import json
from pathlib import Path
from time import time
from typing import Any

from client import Json, Server, wait_until
from tables import NAMES, own_map

MAPS = Path(__file__).parents[2] / "crates/board/maps"
PASSING = ("status", "now")
PASSWORD = "a golden password"
AVATAR = bytes.fromhex("47494638396101000100800000ffffff0000002c00000000010001000002024401003b")


def fill_accounts(server: Server) -> tuple[Json, Json, Json]:
    """Gives two of the accounts, and the paths of what they made."""
    ada, bo, cy = [
        server.call("POST /users", {"name": name, "password": PASSWORD})
        for name in ("Ada", "Bö", "Cy")
    ]
    adas_id, bos_id, cys_id = (one["user"]["id"] for one in (ada, bo, cy))

    def write(who: Json, route: str, body: Json | bytes | None = None) -> Any:
        return server.call(route, body, who["access_token"])

    write(ada, "PUT /me/avatar", AVATAR)
    write(ada, f"PUT /me/friends/{bos_id}")
    write(bo, f"PUT /me/friends/{adas_id}")
    write(ada, f"PUT /me/blocks/{cys_id}")
    write(ada, "POST /reports", {"subject": {"type": "user", "user": cys_id}, "reason": "Rude"})
    group = write(ada, "POST /conversations", {"name": "Fridays", "members": [bos_id]})
    paths = {
        "user": f"/users/{adas_id}",
        "messages": f"/conversations/{group['id']}/messages",
        "map": f"/maps/{write(ada, 'POST /maps', own_map(server))['id']}",
    }
    write(ada, f"POST {paths['messages']}", {"text": "Again at eight? 🎲"})
    write(bo, f"PUT {paths['map']}/vote", {"value": 1})
    return ada, bo, paths


def fill_site(server: Server, operator: Json) -> Json:
    """Gives the paths of what the operator has made."""

    def write(route: str, body: Json) -> Any:
        return server.call(route, body, operator["access_token"])

    def hold(name: str, rounds_played: int) -> str:
        """On real boards, so that it does not go on by itself."""
        settings = {"name": name, "club": club, "league": league, "real_boards": True}
        settings |= {"rounds": 1, "break_seconds": 0, "starts_at": int(time() + 3_600) * 1_000}
        path = f"/tournaments/{write('POST /tournaments', {'settings': settings})['id']}"
        for entrant in NAMES[:4]:
            write(f"POST {path}/actions", {"type": "add", "name": entrant})
        write(f"POST {path}/actions", {"type": "start"})
        scores = [{"points": n, "won": n == 10, "absent": False} for n in (7, 10, 5, 8)]
        for number in range(1, rounds_played + 1):
            result = {"round": number, "table": 1, "scores": scores}
            write(f"POST {path}/actions", {"type": "set_result", **result})
            wait_until(lambda: has_moved_on(server.call(f"GET {path}")))
        return path

    write("PUT /site", {"name": "Golden Isle", "contact": "ada@example.org"})
    write("PUT /site/pages/terms", {"markdown": "Be *kind*."})
    write("PUT /site/words", {"refused_words": ["rot*"], "reserved_names": ["Warden"]})
    choices = {"auto_roll": False, "one_click_build": True, "decline": "all", "keep": ["stone"]}
    write("PUT /me/preferences", choices | {"animation": "off", "bot_pace": "instant", "volume": 9})
    cy = server.call("GET /users?search=Cy")["items"][0]["id"]
    target = {"type": "user", "user": cy}
    write("POST /sanctions", {"kind": "mute", "reason": "Rude", "target": target})
    club = write("POST /clubs", {"name": "Fridays", "description": "We meet at eight."})["id"]
    league = write(f"POST /clubs/{club}/leagues", {"name": "Winter"})["id"]
    finished, running = hold("First evening", 2), hold("Second evening", 1)
    deck = server.call("GET /decks/built-in")[0] | {"name": "Ada's deck"}
    return {
        "site": "/site/words",
        "terms": "/site/pages/terms",
        "preferences": "/me/preferences",
        "sanctions": "/acts?sanctions=true",
        "club": f"/clubs/{club}",
        "members": f"/clubs/{club}/members",
        "league": f"/leagues/{league}/standings",
        "tournament": finished,
        "standings": f"{finished}/standings",
        "running": running,
        "round": f"{running}/rounds/2",
        "deck": f"/decks/{write('POST /decks', deck)['id']}",
        "mist": f"/maps/{write('POST /maps', mist_map())['id']}",
    }


def has_moved_on(tournament: Json) -> bool:
    return bool(tournament["state"] == "finished" or tournament["rounds"][-1]["tables_left"])


def mist_map() -> Json:
    built_in: Json = json.loads((MAPS / "mist3.json").read_text("utf-8"))
    return built_in | {"name": "Ada's mist"}


def read_archive(server: Server, made: Json, match: str, api_token: str) -> Json:
    login = {"name": "Ada", "password": PASSWORD}
    token = server.call("POST /auth/login", login)["access_token"]
    paths = ["/me/friends", "/me/blocks", "/leaderboard", "/conversations", "/reports"]
    paths += [*made.values(), f"{made['user']}/matches"]
    paths += [f"/matches/{match}", f"/matches/{match}/moves", f"/matches/{match}/review"]
    answers = {path: server.call(f"GET {path}", None, token) for path in paths}
    return {"login": login, "api_token": api_token, "answers": lasting_parts(answers)}


def lasting_parts(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: lasting_parts(part) for key, part in value.items() if key not in PASSING}
    return [lasting_parts(part) for part in value] if isinstance(value, list) else value
