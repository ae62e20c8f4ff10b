"""Matches between scripted people."""

import random
from typing import Any

from client import ANY_MODULE, Json, Player, Server

LIKED = ["end_turn", "trail", "ship", "buy_card", "road_building", "camp", "stronghold"]
NAMES = ["Åsa", "美咲", "Cleo", "Dev", "Edda", "Farid", "Gro", "Hana"]


def own_map(server: Server) -> Json:
    """With gold on its main island, where random play can reach it."""
    board = server.call("GET /setups?map=shores3&seats=2&seed=golden&start=draft")
    hexes = [dict(tile) for tile in board["hexes"]]
    for tile in [tile for tile in hexes if tile.get("number")][::4]:
        tile["terrain"] = "gold"
    file: Json = server.call("POST /map-files", {"name": "Gilded Shores", "hexes": hexes})
    return file


def choose(legal: Json) -> Json:
    if (prompt := legal.get("prompt")) and prompt["shape"] == "cards":
        kinds = range(len(prompt["from"]))
        picked = random.sample(kinds, prompt["count"], counts=prompt["from"])
        return {"type": prompt["kind"], "supplies": [picked.count(kind) for kind in kinds]}
    moves: list[Json] = random.sample(legal["moves"], len(legal["moves"]))
    return max(moves, key=lambda move: LIKED.index(move["type"]) if move["type"] in LIKED else 1)


class Table:
    def __init__(self, players: list[Player]) -> None:
        self.players, self.host = players, players[0]

    @staticmethod
    def gather(server: Server, encoding: str, **options: Any) -> "Table":
        """Unless the options say otherwise, two play on a map of their own."""
        options = {"seats": 2, "map": "custom", "card_tracker": True, **options}
        seats: int = options["seats"]
        room = {"player_name": NAMES[0], "spectators": True, "options": options, **ANY_MODULE}
        if options["map"] == "custom":
            room["map_file"] = own_map(server)
        places = [host := server.call("POST /rooms", room)]
        for name in NAMES[1:seats]:
            guest = {"player_name": name, **ANY_MODULE}
            places.append(server.call(f"POST /rooms/{host['room']}/players", guest))
        table = Table([Player(server, encoding, place) for place in places])
        table.order(table.host, "chat", text="Good luck <3")
        return table

    def order(self, player: Player, kind: str, /, **fields: Any) -> None:
        answer = player.command(kind, **fields)
        assert answer["type"] == "update", answer
        for each in self.players:
            each.catch_up(answer["version"])

    def start(self) -> None:
        for player in self.players:
            self.order(player, "ready", ready=True, nonce=f"{random.getrandbits(64):x}")
        if not self.host.view["state"]["match"]:
            self.order(self.host, "start")

    @property
    def phase(self) -> str:
        match = self.host.view["state"]["match"]
        return str(match["phase"]) if match else "waiting"

    def awaited(self) -> Player:
        seats = self.host.view["state"]["match"] or {"awaited": []}
        ids = [
            one["id"]
            for one in self.host.view["room"]["players"]
            if one["seat"] in seats["awaited"]
        ]
        return next((one for one in self.players if one.view["you"] in ids), self.host)

    def play(self, player: Player, move: Json) -> None:
        self.order(player, "move", turn=player.view["state"]["match"]["turn"], move=move)

    def play_any(self) -> None:
        self.play(player := self.awaited(), choose(player.view["legal"]))

    def play_until(self, phase: str) -> bool:
        while self.phase not in (phase, "over"):
            self.play_any()
        return self.phase == phase
