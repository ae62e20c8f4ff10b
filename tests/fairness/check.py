#!/usr/bin/env python3
"""Deal setups on every built-in table, and hold them to the figures that the manual promises.

usage: check.py HEXMOOT [--count K] [--seed S] [FLAGS FOR `hexmoot setup`]

It judges by the printed pieces alone, with none of the generator's code.
"""

import argparse
import json
import resource
import secrets
import subprocess
import sys
from collections import Counter

from score import CORNERS, EDGES, Corner, Edge, Hex, Json, around, place, score, summarise

TABLES = (
    ("classic", 3), ("classic", 4), ("large", 5), ("large", 6),
    ("shores3", 3), ("shores4", 4), ("shores56", 5), ("shores56", 6),
)
MEAN_VALUE_LEAST = 21.2
RED_SPREAD_MAX = 2


def across(corner: Corner, edge: Edge) -> Corner:
    """The other end of an edge."""
    one, other = edge
    return edge | (around(one) & around(other)) - corner


def sites_ahead(camp: Corner, trail: Edge, camps: list[Corner], land: set[Hex]) -> set[Corner]:
    """The free sites that one more Trail would reach."""
    tip = across(camp, trail)
    onward = (tip - {h} for h in trail)
    ahead = (across(tip, edge) for edge in onward if edge & land)
    return {site for site in ahead if all(len(site & taken) < 2 for taken in camps)}


def trail_faults(setup: Json) -> Counter[str]:
    land = {(h["q"], h["r"]) for h in setup["hexes"] if h["terrain"] != "sea"}
    camps = [place(name, CORNERS) for start in setup["starts"] for name in start["camps"]]
    trails = [place(name, EDGES) for start in setup["starts"] for name in start["trails"]]
    ahead = [sites_ahead(camp, trail, camps, land) for camp, trail in zip(camps, trails)]
    pointed_at = Counter(site for sites in ahead for site in sites)
    return Counter(
        aimless=sum(not sites for sites in ahead),
        shared=sum(any(pointed_at[site] > 1 for site in sites) for sites in ahead),
    )


def deal(command: list[str]) -> tuple[list[Json], float]:
    """The setups that the command prints, and its CPU milliseconds for each."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    printed = subprocess.run([*command, "--format", "json"], stdout=subprocess.PIPE, check=True)
    setups = [json.loads(line) for line in printed.stdout.splitlines()]
    return setups, 1000 * (spent() - before) / len(setups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hexmoot")
    parser.add_argument("--count", default="200")
    parser.add_argument("--seed", default=secrets.token_hex(4))
    given, flags = parser.parse_known_args()
    setups: list[Json] = []
    cpu_ms = {}
    for name, seats in TABLES:
        table = ["--map", name, "--seats", str(seats), "--seed", given.seed, "--count", given.count]
        dealt, cpu_ms[f"{name}/{seats}"] = deal([given.hexmoot, "setup", *table, *flags])
        setups += dealt
    summary = summarise([score(setup) for setup in setups])
    faults = [trail_faults(setup) for setup in setups]
    summary["trails"] = {kind: sum(f[kind] for f in faults) for kind in ("aimless", "shared")}
    cpu_ms["mean"] = sum(cpu_ms.values()) / len(TABLES)
    summary["cpu_ms"] = {table: round(ms, 2) for table, ms in cpu_ms.items()}
    print(json.dumps({"seed": given.seed} | summary))

    promises = {
        "no broken constraint": not any(summary["violations"].values()),
        "starts of equal value": summary["gap"]["max"] == 0,
        "all five supplies": summary["coverage"]["min"] == 5,
        "even 6s and 8s": summary["red_spread"]["max"] <= RED_SPREAD_MAX,
        "rich starts": summary["start_value"]["mean"] >= MEAN_VALUE_LEAST,
        "a site for each Trail": not any(summary["trails"].values()),
    }
    if broken := [promise for promise, is_kept in promises.items() if not is_kept]:
        sys.exit(f"not kept: {', '.join(broken)}")


if __name__ == "__main__":
    main()
