"""Sends every kind of frame, and has the server send every kind back."""

import secrets

from client import Json, Player, Server, Socket
from tables import Table

TOOLS: list[Json] = [
    {"type": "inspect"},
    {"type": "set_setup_step", "step": 1},
    {"type": "restart", "seed": "golden"},
    {"type": "skip_setup"},
    {"type": "set_points", "seat": 0, "points": 3},
    {"type": "draw_card", "seat": 0},
    {"type": "set_cards", "seat": 0, "cards": [1, 1, 1, 1, 0]},
    {"type": "move_warden", "to": None},
    {"type": "give_turn", "seat": 0},
    {"type": "force_dice", "dice": [1, 1]},
    {"type": "reset_roll"},
    {"type": "reset_card_limit"},
    {"type": "check_win"},
    {"type": "check_board"},
    {"type": "set_supplies", "seat": 0, "supplies": [5, 1, 1, 1, 1]},
    {"type": "set_supplies", "seat": 1, "supplies": [1, 5, 1, 1, 1]},
]
WOOD, CLAY = [1, 0, 0, 0, 0], [0, 1, 0, 0, 0]
# These need only be read: the server may refuse them.
RARE_MOVES: list[Json] = [
    {"type": "decline", "offer": 0},
    {"type": "accept", "offer": 0},
    {"type": "cancel_offer", "offer": 0},
    {"type": "shut_out", "rival": 0, "shut": True},
    {"type": "flag", "raised": True},
    {"type": "knight"},
    {"type": "road_building"},
    {"type": "year_of_plenty", "take": ["wood", "clay"]},
    {"type": "monopoly", "supply": "wool"},
    {"type": "move_ship", "from": "0,0,NE", "to": "0,0,NW"},
    {"type": "pirate", "to": [0, 0], "victim": None},
]


def queue(server: Server, encoding: str, **fields: object) -> tuple[Socket, str]:
    ticket = secrets.token_hex(16)
    return Socket(server, encoding, {"type": "queue", "ticket": ticket, **fields}), ticket


def lobby(table: Table) -> None:
    host, guest = table.players
    table.order(guest, "rename", name="Misaki")
    table.order(guest, "pick_colour", colour="purple")
    table.order(host, "configure", settings=host.view["room"]["settings"] | {"name": "Tour"})
    table.order(host, "make_host", player=host.view["you"])
    host.command("add_bot", level="easy")
    host.command("remove", player=9)
    host.command("settle_absence", player=1, choice="wait")
    host.command("take_back")


def trade(table: Table) -> None:
    for tool in TOOLS:
        table.order(table.host, "dev", tool=tool)
    table.play_until("main")
    one = table.awaited()
    other = next(player for player in table.players if player is not one)
    table.play(one, {"type": "offer", "to": None, "give": WOOD, "get": CLAY})
    table.play(other, {"type": "counter", "offer": 0, "give": WOOD, "get": CLAY})
    table.play(one, {"type": "close_deal", "offer": 0, "with": 1})
    for move in RARE_MOVES:
        other.command("move", turn=0, move=move)
    table.play(other, {"type": "forfeit"})


def tour(server: Server, encoding: str, ada: Json, bo: Json, made: Json) -> None:
    table = Table.gather(server, encoding, speed="slow", open_hands=True)
    lobby(table)
    table.start()
    watch = {"type": "watch", "room": table.host.place["room"]}
    Socket(server, encoding, watch | {"audience": {"type": "all_hands"}}).next_of("delayed")
    watcher = Socket(server, encoding, watch | {"audience": {"type": "public"}})
    watcher.send({"type": "say", "name": "Ida", "text": "Bold."})
    watcher.send({"type": "recall", "from": 0})
    watcher.next_of("recalled")
    table.play_until("over")
    table.host.until(lambda _: table.host.view["room"]["match_id"])
    table.order(table.host, "rematch")
    table.start()
    trade(table)
    table.host.command("leave")

    browser = Socket(server, encoding, {"type": "browse", "query": {"stage": "playing"}})
    browser.next_of("rooms")
    browser.send({"type": "ping"})
    browser.next_of("pong")
    browser.send({"type": "listen", "access_token": ada["access_token"]})
    browser.next_of("listening")
    server.call(f"POST {made['messages']}", {"text": encoding}, bo["access_token"])
    browser.next_of("notice")
    browser.send({"type": "visit", "device": secrets.token_hex(16)})
    browser.next_of("site")
    browser.send({"type": "follow", "tournament": int(made["tournament"].split("/")[-1])})
    browser.next_of("tournament")
    browser.send({"type": "follow", "tournament": 1})
    browser.next_of("unfollowed")
    browser.send({"type": "unfollow", "tournament": 1})

    wish = {"seats": 3, "map": "classic", "speed": "slow"}
    waiting, _ = queue(server, encoding, player_name="Ida", wish=wish)
    waiting.next_of("queued")
    Socket(server, encoding, {"type": "browse_queue"}).next_of("waits")
    waiting.socket.close()


def rated_duel(server: Server, encoding: str, accounts: list[Json]) -> str:
    """Gives its id."""
    wish = {"seats": 2, "map": "classic", "speed": "slow", "rated": True}
    queued = [
        queue(server, encoding, access_token=one["access_token"], wish=wish) for one in accounts
    ]
    places = [{"room": one.next_of("matched")["room"], "token": ticket} for one, ticket in queued]
    table = Table([Player(server, encoding, place) for place in places])
    table.start()
    table.play_until("over")
    table.host.until(lambda _: table.host.view["room"]["match_id"])
    return str(table.host.view["room"]["match_id"])
