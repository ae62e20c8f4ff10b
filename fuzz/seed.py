#!/usr/bin/env python3
"""Gives each fuzz target its first inputs, from the project's own files."""

import sqlite3
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
ROOT = FUZZ.parent


def files(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def lines(*patterns: str) -> list[bytes]:
    return [line for file in files(*patterns) for line in file.splitlines()]


def rooms() -> list[bytes]:
    stored = []
    for path in sorted(ROOT.glob("tests/golden/*/rooms.sqlite")):
        database = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
        for setup, state in database.execute("SELECT setup, state FROM rooms"):
            stored.append(len(setup).to_bytes(2, "big") + setup + state)
    return stored


SEEDS = {
    "maps_and_decks": files("crates/board/maps/*.json", "crates/rules/decks/*.json"),
    "messages": lines("fuzz/seeds.jsonl", "tests/golden/*/client.jsonl"),
    "pictures": files("tests/pictures/*"),
    "records": lines("tests/golden/*/record*"),
    "rooms": rooms(),
}

for target, seeds in SEEDS.items():
    (folder := FUZZ / "corpus" / target).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed)
