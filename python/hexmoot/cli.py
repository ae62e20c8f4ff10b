"""A command line for a bot."""

import json
import os
import sys
import time
from argparse import ArgumentParser, Namespace
from getpass import getpass
from urllib.parse import parse_qs, urlsplit

from .api import Refused, Unreachable
from .arena import play_in_arena
from .server import Server
from .view import Bot, Json, View

# How long the server has to rate a match that is over.
_RATING_SECONDS = 15


def main(bot: Bot) -> None:
    """Plays as the program's arguments say. Run it with `--help` to see them."""
    arguments = _parser().parse_args()
    if arguments.command == "arena":
        return play_in_arena(bot)
    server = Server(arguments.url.split(","), os.environ.get("HEXMOOT_TOKEN"), arguments.name)
    try:
        print(_run(server, bot, arguments))
    except (Refused, Unreachable) as failure:
        sys.exit(str(failure))


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        epilog="With HEXMOOT_TOKEN set to an API token, the bot plays as that account."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("arena", help="play for `hexmoot arena --program`")

    def online(name: str, purpose: str) -> ArgumentParser:
        command = commands.add_parser(name, help=purpose)
        command.add_argument(
            "--url",
            default="http://127.0.0.1:8080",
            help="a server, or its gateways with commas between",
        )
        command.add_argument("--name", default="Bot", help="for a guest, or for the account")
        return command

    online("sign-up", "make a bot's account, and print its API token").add_argument("--invitation")
    online("sign-in", "print a new API token for a bot's account")
    bots = online("bots", "play the server's bots")
    bots.add_argument(
        "--levels",
        default="normal,normal,normal",
        help="random, easy, normal, strong or master, with commas between",
    )
    bots.add_argument("--options", type=json.loads, help="a room's options, as JSON")
    room = online("room", "play in a room that somebody has made")
    room.add_argument("code")
    room.add_argument("--password")
    queue = online("queue", "play the first match that the queue finds")
    queue.add_argument("--rated", action="store_true")
    queue.add_argument(
        "--wish", type=json.loads, default={}, help="the seats, map, speed and mode, as JSON"
    )
    online("tournament", "enter a tournament, and play it").add_argument(
        "link", type=tournament_link, help="its link, or its id"
    )
    return parser


def tournament_link(typed: str) -> tuple[int, str | None]:
    link = urlsplit(typed.strip())
    return int(link.path.rstrip("/").rsplit("/", 1)[-1]), parse_qs(link.query).get("code", [None])[
        0
    ]


def _password() -> str:
    return getpass() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")


def _run(server: Server, bot: Bot, arguments: Namespace) -> str:
    match arguments.command:
        case "sign-up":
            return server.sign_up(arguments.name, _password(), arguments.invitation)
        case "sign-in":
            return server.sign_in(arguments.name, _password())
        case "bots":
            levels = [level.strip().lower() for level in arguments.levels.split(",")]
            return _result(server.play_bots(bot, levels, arguments.options))
        case "room":
            return _result(server.play_room(bot, arguments.code, arguments.password))
        case "queue":
            wish = {"rated": arguments.rated} | arguments.wish
            if wish["rated"]:
                return _play_rated(server, bot, wish)
            return _result(server.play_queue(bot, wish))
        case _:
            standing = server.play_tournament(bot, *arguments.link)
            return f"Rank {standing['rank']}, with {standing['wins']} wins and {standing['points']} points."


def _play_rated(server: Server, bot: Bot, wish: Json) -> str:
    mode = wish.get("mode", "classic")
    _, matches_before = server.rating(mode)
    result = _result(server.play_queue(bot, wish))
    give_up_at = time.monotonic() + _RATING_SECONDS
    while time.monotonic() < give_up_at:
        rating, matches = server.rating(mode)
        if matches > matches_before:
            return f"{result} The rating is now {rating}."
        time.sleep(0.2)
    return f"{result} The server has not rated the match."


def _result(end: View) -> str:
    return f"{'Won' if end.has_won else 'Lost'} with {end.hand['total_points']} points, in turn {end.match['turn']}."
