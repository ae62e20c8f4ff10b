"""Leaves rooms in each phase and each mode, and notes what their players find in them later."""

from client import Json, Player, Server
from tables import Table, choose

PHASES = ["waiting", "setup_camp", "setup_trail", "roll", "discard", "warden", "gold"]
PHASES += ["free_trails", "main", "over"]
SCENARIOS = ["mist", "archipelago", "dunes", "gifts", "weavers", "great_works", "sea_forts"]
MODES: dict[str, Json] = {name: {"map": name} for name in SCENARIOS} | {
    "siege": {"map": "classic", "modules": ["siege"]},
    "duel": {"map": "classic", "modules": ["duel"]},
    "teams": {"map": "classic", "seats": 4, "modules": ["teams", "busiest_harbors"]},
    "eight seats": {"map": "huge", "seats": 8, "speed": "slow", "time_bank": True},
}
MOVES_IN_A_MODE = 120


def leave_rooms(server: Server) -> list[Json]:
    own_deck = {"own_deck": server.call("GET /decks/built-in")[0]}
    modes = MODES | {"own deck": own_deck}
    rooms = [leave_in(server, phase) for phase in PHASES]
    for name, options in modes.items():
        rooms.append({"phase": name, **play_some(server, options).awaited().place})
    return [*rooms, put_aside(server)]


def play_some(server: Server, options: Json) -> Table:
    table = Table.gather(server, "json", **options)
    table.start()
    for _ in range(MOVES_IN_A_MODE):
        table.play_any()
    return table


def put_aside(server: Server) -> Json:
    table = play_some(server, MODES["siege"])
    table.order(table.host, "put_aside")
    table.players[1].command("put_aside")
    return table.awaited().place | {"phase": "aside"}


def leave_in(server: Server, phase: str) -> Json:
    while True:
        # Open hands store a state for each move, so only a short match has them.
        options = {"speed": "slow", "open_hands": True} if phase == "main" else {}
        table = Table.gather(server, "json", **options)
        if phase != "waiting":
            table.start()
        if table.play_until(phase):
            return {"phase": phase, **table.awaited().place}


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
    if match and match["phase"] != "over" and room["phase"] != "aside":
        command = {"type": "move", "turn": match["turn"], "move": choose(view["legal"])}
    answer = player.command(command["type"], **{k: v for k, v in command.items() if k != "type"})
    return room | history | {"found": found, "command": command, "steps": answer["steps"]}
