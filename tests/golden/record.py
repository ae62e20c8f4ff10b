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

from archive import PASSWORD, fill_accounts, fill_site, read_archive
from client import Json, serving, wait_until
from rooms import MODES, leave_rooms, reopen
from tables import own_map
from tour import rated_duel, tour

# So that the match which is put aside never expires.
YEAR_3000 = 32_503_680_000_000


def arena_record(program: str, options: Json) -> bytes:
    rest = {key: value for key, value in options.items() if key not in ("map", "seats")}
    bots = ",".join(["normal"] * options.get("seats", 2))
    flags = ["--bots", bots, "--map", options["map"], "--options", json.dumps(rest)]
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "records")
        command = [program, "arena", *flags, "--games", "1", "--records", str(file)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return file.read_bytes()


def record(program: str, folder: Path, data: Path) -> None:
    def save(name: str, value: Any) -> None:
        (folder / name).write_text(json.dumps(value, ensure_ascii=False) + "\n", "utf-8")

    with serving(program, data) as server:
        ada, bo, made = fill_accounts(server)
        subprocess.run([program, "operator", "Ada", "--data", data], check=True)
        made |= fill_site(server, ada)
        new_token = {"label": "My bot"}
        robot = server.call("POST /users", {"name": "Robot", "password": PASSWORD, "bot": True})
        api_token = server.call("POST /me/api-tokens", new_token, robot["access_token"])["token"]
        for encoding in ("json", "msgpack"):
            tour(server, encoding, ada, bo, made)
            match = rated_duel(server, encoding, [ada, bo])
        rooms = leave_rooms(server)
        review = f"POST /matches/{match}/review"
        wait_until(lambda: server.call(review, None, ada["access_token"])["state"] == "done")
        archive = sqlite3.connect(data / "archive.sqlite", isolation_level=None)
        keep_aside = "UPDATE aside_rooms SET expires_at = ?"
        wait_until(lambda: archive.execute(keep_aside, [YEAR_3000]).rowcount)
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
    records = [arena_record(program, options) for options in MODES.values()]
    (folder / "records.jsonl").write_bytes(b"".join(records))


if __name__ == "__main__":
    (target := Path(sys.argv[2])).mkdir()
    try:
        with TemporaryDirectory() as scratch:
            record(sys.argv[1], target, Path(scratch))
    except BaseException:
        shutil.rmtree(target)
        raise
