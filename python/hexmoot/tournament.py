"""Follows a tournament, and plays at each table that the bot is called to."""

import time

from .api import Api, Refused
from .link import Link
from .room import Room
from .view import Bot, Json

# No frame says that the check-in has opened.
_LOOK_SECONDS = 10
_ROOM_RETRY_SECONDS = 1


def play_tournament(api: Api, bot: Bot, tournament: int, entry: Json, token: str | None) -> Json:
    def enter() -> Json:
        return api.request("PUT", f"/tournaments/{tournament}/entry", entry, token)

    view, rounds_played = enter(), 0
    while True:
        with Link(
            api, {"type": "follow", "tournament": tournament, "token": entry["ticket"]}
        ) as link:
            while not _is_over(view) and not _is_called(view, rounds_played):
                frame = link.receive(_LOOK_SECONDS)
                if frame and frame["type"] == "tournament":
                    view = frame["tournament"]
                if _must_check_in(view):
                    view = enter()
        if _is_over(view):
            return dict(view["you"]["standing"])
        table = view["you"]["table"]
        try:
            Room(api, table["room"], entry["ticket"]).play(bot)
        except Refused as refused:
            # The tournament makes a lost room again, and says itself if it has closed one.
            if refused.code not in ("unknown_room", "room_closed"):
                raise
            time.sleep(_ROOM_RETRY_SECONDS)
        else:
            rounds_played = table["round"]
        view = api.request("GET", f"/tournaments/{tournament}", token=entry["ticket"])


def _is_over(view: Json) -> bool:
    you = view["you"]
    if you is None or you["standing"]["status"] == "removed":
        raise Refused({"code": "removed", "message": "The bot is no longer in this tournament."})
    return view["state"] in ("finished", "cancelled")


def _is_called(view: Json, rounds_played: int) -> bool:
    table = view["you"]["table"]
    return bool(table and table["room"] and table["round"] > rounds_played)


def _must_check_in(view: Json) -> bool:
    if _is_over(view) or view["you"]["standing"]["status"] != "entered":
        return False
    return bool(view["check_in_opens_at"] <= time.time() * 1000)
