#!/usr/bin/env python3
"""Records what a release stores and sends, for `tests/system/golden.rs` to hold later ones to.

usage: record.py PROGRAM NEW_FOLDER

Run it once for each release that changes a format, and never change a folder afterwards. Its
tokens and passwords open nothing but its own data.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from client import Json, Player, Server, serving
from tables import Duel, choose, own_map
from tour import rated_duel, tour

PHASES = ["waiting", "setup_camp", "setup_trail", "roll", "discard", "warden", "gold"]
PHASES += ["free_trails", "main", "over"]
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


def leave_in(server: Server, phase: str) -> Json:
    while True:
        # Open hands store a state for each move, so only a short match has them.
        options = {"speed": "slow", "open_hands": True} if phase == "main" else {}
        duel = Duel.gather(server, "json", **options)
        if phase != "waiting":
            duel.start()
        if duel.play_until(phase):
            return {"phase": phase, **duel.awaited().place}


def reopen(server: Server, room: Json) -> Json:
    """What its player finds after a restart, and what their next command then does."""
    player = Player(server, "json", room)
    view, match = dict(player.view), player.view["state"]["match"]
    lasting = ("settings", "stage", "match_number", "board_seed", "map", "proof")
    found = {key: view[key] for key in ("board", "hand", "legal")}
    found |= {"room": {key: view["room"][key] for key in lasting}, "state": {"match": match}}
    history = {
        part: server.call(f"GET /rooms/{room['room']}/{part}", None, room["token"])
        for part in ("moves", "chat")
    }
    command: Json = {"type": "chat", "text": "Back again"}
    if match and match["phase"] != "over":
        command = {"type": "move", "turn": match["turn"], "move": choose(view["legal"])}
    answer = player.command(command["type"], **{k: v for k, v in command.items() if k != "type"})
    return room | history | {"found": found, "command": command, "steps": answer["steps"]}


def read_archive(server: Server, made: Json, match: str, api_token: str) -> Json:
    login = {"name": "Ada", "password": PASSWORD}
    token = server.call("POST /auth/login", login)["access_token"]
    paths = ["/me/friends", "/me/blocks", "/leaderboard", "/conversations", "/reports"]
    paths += [*made.values(), f"{made['user']}/matches"]
    paths += [f"/matches/{match}", f"/matches/{match}/moves"]
    answers = {path: server.call(f"GET {path}", None, token) for path in paths}
    return {"login": login, "api_token": api_token, "answers": without_presence(answers)}


def without_presence(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_presence(part) for key, part in value.items() if key != "status"}
    return [without_presence(part) for part in value] if isinstance(value, list) else value


def record(program: str, folder: Path, data: Path) -> None:
    def save(name: str, value: Any) -> None:
        (folder / name).write_text(json.dumps(value, ensure_ascii=False) + "\n", "utf-8")

    with serving(program, data) as server:
        ada, bo, made = fill_accounts(server)
        subprocess.run([program, "operator", "Ada", "--data", data], check=True)
        new_token = {"label": "My bot"}
        robot = server.call("POST /users", {"name": "Robot", "password": PASSWORD, "bot": True})
        api_token = server.call("POST /me/api-tokens", new_token, robot["access_token"])["token"]
        for encoding in ("json", "msgpack"):
            tour(server, encoding, ada, bo, made["messages"])
            match = rated_duel(server, encoding, [ada, bo])
        rooms = [leave_in(server, phase) for phase in PHASES]
        for name, frames in server.samples.files.items():
            (folder / name.replace(".json", ".jsonl")).write_bytes(frames)

    for name in ("rooms.sqlite", "archive.sqlite"):
        sqlite3.connect(data / name).execute("VACUUM INTO ?", [str(folder / name)])
    with serving(program, data) as server:
        save("rooms.json", [reopen(server, room) for room in rooms])
        save("archive.json", read_archive(server, made, match, api_token))
        save("record.json", server.call(f"GET /matches/{match}/record"))
        save("map.json", own_map(server))
        save("setup.json", server.call("POST /setups?seed=golden", own_map(server)))
        save("openapi.json", server.call("GET /openapi.json"))


if __name__ == "__main__":
    (target := Path(sys.argv[2])).mkdir()
    try:
        with TemporaryDirectory() as scratch:
            record(sys.argv[1], target, Path(scratch))
    except BaseException:
        shutil.rmtree(target)
        raise
