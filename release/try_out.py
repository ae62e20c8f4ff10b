#!/usr/bin/env python3
"""Starts a binary in an empty folder, fetches all of its client, and plays on it.

It plays a classic match, a Siege match and a tournament.

usage: PYTHONPATH=python release/try_out.py PROGRAM
"""

import os
import random
import re
import select
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import urlopen

from hexmoot import Move, Server, View
from hexmoot.api import Api

BOT = Path(__file__).resolve().parent.parent / "examples/bot.py"
PATIENCE_SECONDS = 120
# A browser refuses a script or a style of any other type.
TYPES = {"": "text/html", ".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
LINKED_FILE = re.compile(r'(?:src|href)="(/[^"]+\.\w+)"')
HASHED_FILE = re.compile(r"(?:assets|\.)/([\w.-]+-[\w-]{8}\.\w+)")


@contextmanager
def serving(program: Path) -> Iterator[str]:
    flags = ["--listen", "127.0.0.1:0", "--no-rate-limit", "--bot-pace-ms", "0", "--log", "warn"]
    # With no variables, so that it finds neither our settings nor any other program.
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen([program, *flags], cwd=folder, env={}, stdout=subprocess.PIPE) as server,
    ):
        try:
            assert server.stdout
            spoke, _, _ = select.select([server.stdout], [], [], PATIENCE_SECONDS)
            address = re.search(rb"http://\S+", server.stdout.readline() if spoke else b"")
            if not address:
                sys.exit(f"{program} did not start serving")
            yield address[0].decode()
        finally:
            server.kill()


def fetch(url: str) -> tuple[str, bytes]:
    try:
        with urlopen(url, timeout=PATIENCE_SECONDS) as reply:
            return reply.headers.get_content_type(), reply.read()
    except HTTPError as error:
        sys.exit(f"{url}: {error}")


def fetch_client(url: str) -> None:
    """Follows the page to its scripts and styles, and those to every file that they may load."""
    paths = ["/"]
    for path in paths:
        content_type, body = fetch(url + path)
        if not body or content_type != TYPES.get(Path(path).suffix, content_type):
            sys.exit(f"{path} came as {len(body)} bytes of {content_type}")
        if content_type.startswith("text/"):
            named = {f"/assets/{name}" for name in HASHED_FILE.findall(body.decode())}
            if path == "/":
                named.update(LINKED_FILE.findall(body.decode()))
            paths.extend(sorted(named.difference(paths)))
    endings = Counter(Path(path).suffix for path in paths)
    if missing := TYPES.keys() - endings.keys():
        sys.exit(f"The page leads to no file that ends in {' or '.join(sorted(missing))}")
    print(f"Served: the page, {', '.join(f'{n} {end}' for end, n in endings.items() if end)}")


def play_match(url: str) -> None:
    said = subprocess.check_output([sys.executable, BOT, url], text=True, timeout=PATIENCE_SECONDS)
    if '"reason": "points"' not in said:
        sys.exit(f"Nobody won on points. {said}")
    print(said, end="")


def choose(view: View) -> Move:
    builds = [move for move in view.moves if move["type"].startswith("build")]
    return random.choice(builds or view.moves)


def play_siege(url: str) -> None:
    view = Server(url).play_bots(choose, ["normal"] * 2, {"modules": ["siege"]})
    outcome = view.match["outcome"]
    if outcome["reason"] != "points" or "siege" not in view.ruleset["modules"]:
        sys.exit(f"Nobody won a Siege match on points: {outcome}")
    print(f"Siege: seat {outcome['winner']} won in turn {view.match['turn']}")


def run_tournament(url: str) -> None:
    api = Api([url], PATIENCE_SECONDS)
    organiser = api.request("POST", "/users", {"name": "Olga", "password": "correct horse"})
    settings = {
        "name": "Cup",
        "starts_at": int(time.time() * 1000),
        "guests": True,
        "rounds": 1,
        "break_seconds": 0,
        "options": {"points_to_win": 3},
    }
    cup = api.request("POST", "/tournaments", {"settings": settings}, organiser["access_token"])
    entrants = [Server(url, name=name) for name in ("Ada", "Bo", "Cy", "Di")]
    with ThreadPoolExecutor(len(entrants)) as threads:
        standings = threads.map(lambda each: each.play_tournament(choose, cup["id"]), entrants)
    ranks = [standing["rank"] for standing in standings]
    state = api.request("GET", f"/tournaments/{cup['id']}")["state"]
    if state != "finished" or sorted(ranks) != [1, 2, 3, 4]:
        sys.exit(f"The tournament is {state}, with the ranks {ranks}")
    print(f"Tournament: finished, with the ranks {ranks}")


if __name__ == "__main__":
    os.environ["no_proxy"] = "*"
    os.environ.pop("HEXMOOT_TOKEN", None)
    with serving(Path(sys.argv[1]).resolve()) as served_at:
        fetch_client(served_at)
        play_match(served_at)
        play_siege(served_at)
        run_tournament(served_at)
