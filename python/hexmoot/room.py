"""Plays one match in a room, from its lobby to its end. Each command acts once, however often it is sent."""

import secrets
import time

from .api import Api, Refused
from .link import Link
from .view import Bot, Json, View

ANY_MODULE: Json = {"modules": ["*"]}
_RESEND_SECONDS = 1.5
_RETRY_SECONDS = 0.1
# How long rivals have to answer the bot's offer, before it is asked again.
_OFFER_SECONDS = 5.0


class Room:
    def __init__(self, api: Api, code: str, token: str) -> None:
        self._api, self._code, self._token = api, code, token
        hello = {"type": "hello", "room": code, "token": token, "client": secrets.token_hex(8)}
        self._link = Link(api, hello | ANY_MODULE | {"patches": True})
        # The latest update, with the latest `room` and `board`.
        self._update: Json = {}
        self._steps: list[Json] = []
        self._seq = 0
        self._offer_ends_at: dict[int, float] = {}

    def play(self, bot: Bot) -> View:
        """Gives the view at the end."""
        with self._link:
            while not self._update or self._update["room"]["stage"] != "post_game":
                if command := self._next_command(bot):
                    self._command(command)
                else:
                    self._receive(_RESEND_SECONDS)
            return self._view()

    def _receive(self, seconds: float) -> Json | None:
        frame = self._link.receive(seconds)
        if frame and frame["type"] == "update":
            # A part that an update leaves out is unchanged, but for these.
            self._update |= {"partners": [], "steps": []} | frame
            self._take_steps()
        return frame

    def _take_steps(self) -> None:
        for step in self._update["steps"]:
            if step["number"] <= len(self._steps):
                self._steps[step["number"] :] = [step]
        # The store may have gone back in time.
        del self._steps[self._update["state"]["step_count"] :]

    def _fetch_missed_steps(self) -> None:
        count = self._update["state"]["step_count"]
        while len(self._steps) < count:
            path = f"/rooms/{self._code}/moves?from={len(self._steps)}"
            page = self._api.request("GET", path, token=self._token)
            if not page["steps"]:
                return
            self._steps += page["steps"][: count - len(self._steps)]

    def _me(self) -> Json:
        players: list[Json] = self._update["room"]["players"]
        return next(player for player in players if player["id"] == self._update["you"])

    def _view(self) -> View:
        self._fetch_missed_steps()
        update = self._update
        return View(
            seat=self._me()["seat"],
            board=update["board"],
            ruleset=update["room"]["ruleset"],
            match=update["state"]["match"],
            hand=update["hand"],
            partners=update["partners"],
            legal=update["legal"],
            steps=tuple(self._steps),
        )

    def _next_command(self, bot: Bot) -> Json | None:
        if not self._update:
            return None
        match = self._update["state"]["match"]
        if not match:
            return self._lobby_command()
        # It is there only when all others are the server's bots, whose pauses are meant for people.
        if self._update["room"].get("bot_pace") == "normal":
            return {"type": "set_bot_pace", "pace": "fast"}
        if not self._must_move(match):
            return None
        return {"type": "move", "turn": match["turn"], "move": bot(self._view())}

    def _must_move(self, match: Json) -> bool:
        seat, now = self._me()["seat"], time.monotonic()
        unanswered = [
            (offer["id"], reply["seat"])
            for offer in match["offers"]
            for reply in offer["replies"]
            if reply["answer"]["type"] == "waiting" and match["phase"] == "main"
        ]
        if any(asked == seat for _, asked in unanswered):
            return True
        ends = self._offer_ends_at
        self._offer_ends_at = {
            offer: ends.get(offer, now + _OFFER_SECONDS) for offer, _ in unanswered
        }
        return seat in match["awaited"] and all(end <= now for end in self._offer_ends_at.values())

    def _lobby_command(self) -> Json | None:
        room, me = self._update["room"], self._me()
        if choosing := (room.get("tournament") or {}).get("choosing"):
            pick = {"type": "pick_place", "place": choosing["places"].index(None)}
            return pick if choosing["chooser"] == me["id"] else None
        if not me["ready"]:
            return {"type": "ready", "ready": True, "nonce": secrets.token_hex(16)}
        may_start = room["host"] == me["id"] and not room["start_closed"] and not room["starts_at"]
        return {"type": "start"} if may_start else None

    def _command(self, command: Json) -> None:
        """Returns once it is stored, or has been overtaken by the clock or by somebody else's move."""
        self._seq += 1
        chosen_in, send_at = self._update["version"], 0.0
        while self._update["acked"] < self._seq:
            if time.monotonic() >= send_at:
                self._link.send({"type": "command", "seq": self._seq, "command": command})
                send_at = time.monotonic() + _RESEND_SECONDS
            frame = self._receive(max(0.0, send_at - time.monotonic())) or {}
            if frame.get("type") == "refused" and frame["seq"] in (self._seq, None):
                refusal = frame["refusal"]
                if refusal["retryable"] or refusal["code"] == "repeated":
                    send_at = time.monotonic() + _RETRY_SECONDS
                elif self._update["version"] != chosen_in:
                    return
                else:
                    raise Refused(
                        refusal | {"message": f"{refusal['message']} The command was {command}."}
                    )
