"""The ways to a match on a server."""

import secrets
from collections.abc import Sequence

from .api import Api, Refused
from .link import Link
from .room import ANY_MODULE, Room
from .tournament import play_tournament
from .view import Bot, Json, View


class Server:
    """Each way to play returns when the match is over, with the last view.

    `urls` are those of one server's gateways. Without a `token`, the bot is a guest called `name`.
    `patience` is how many seconds the server may be away.
    """

    def __init__(
        self,
        urls: str | Sequence[str],
        token: str | None = None,
        name: str = "Bot",
        patience: float = 120,
    ) -> None:
        self._api = Api([urls] if isinstance(urls, str) else urls, patience)
        self.token = token and token.strip()
        self.name = name

    def sign_up(self, name: str, password: str, invitation: str | None = None) -> str:
        """Makes a bot's account, plays as it from now on, and gives its API token."""
        account = {"name": name, "password": password, "bot": True, "invitation": invitation}
        return self._keep_api_token(self._api.request("POST", "/users", account))

    def sign_in(self, name: str, password: str) -> str:
        """The same for a bot's account that exists. Keep the token, as each call makes a new one."""
        return self._keep_api_token(
            self._api.request("POST", "/auth/login", {"name": name, "password": password})
        )

    def _keep_api_token(self, session: Json) -> str:
        made = self._api.request(
            "POST", "/me/api-tokens", {"label": "Python"}, session["access_token"]
        )
        self.token = str(made["token"])
        return self.token

    def rating(self, mode: str = "classic") -> tuple[int | None, int]:
        """The account's rating, and how many matches it comes from. A match counts a moment after its end."""
        user = self._api.request("GET", "/me", token=self.token)["user"]
        profile = self._api.request("GET", f"/users/{user['id']}")
        classic = {"mode": "classic", "rating": profile["user"]["rating"]} | profile
        for standing in [classic, *profile.get("modes", [])]:
            if standing["mode"] == mode:
                return standing["rating"], standing["statistics"]["rated_matches"]
        return None, 0

    def play_bots(
        self, bot: Bot, levels: Sequence[str] = ("normal",) * 3, options: Json | None = None
    ) -> View:
        """Against the server's own bots, with any options of a room."""
        room = {
            "player_name": self.name,
            "bots": levels,
            "options": {"seats": len(levels) + 1} | (options or {}),
        }
        return self._play(bot, self._api.request("POST", "/rooms", room, self.token))

    def play_room(self, bot: Bot, code: str, password: str | None = None) -> View:
        """In a room that somebody has made. Its link will do for the code."""
        code = code.strip().rstrip("/").rsplit("/", 1)[-1].replace(" ", "")
        join = {"player_name": self.name, "password": password, "attempt": secrets.token_hex(16)}
        return self._play(
            bot, self._api.request("POST", f"/rooms/{code}/players", join | ANY_MODULE, self.token)
        )

    def _play(self, bot: Bot, joined: Json) -> View:
        return Room(self._api, joined["room"], joined["token"]).play(bot)

    def play_queue(self, bot: Bot, wish: Json | None = None, fill_with_bots: bool = True) -> View:
        """In the first match that the queue finds. The wish `{"rated": True}` needs an account."""
        ticket = secrets.token_hex(32)
        request = {
            "type": "queue",
            "ticket": ticket,
            "access_token": self.token,
            "player_name": self.name,
            "wish": wish or {},
            "fill_with_bots": fill_with_bots,
        }
        while True:
            with Link(self._api, request) as link:
                while (frame := link.receive() or {}).get("type") != "matched":
                    if frame.get("type") == "refused" and not frame["refusal"]["retryable"]:
                        raise Refused(frame["refusal"])
            try:
                return Room(self._api, frame["room"], ticket).play(bot)
            except Refused as refused:
                # Somebody else did not accept, and the ticket is good for the next match.
                if refused.code != "called_off":
                    raise

    def play_tournament(self, bot: Bot, tournament: int, join_code: str | None = None) -> Json:
        """Enters, checks in, and plays at every table. It gives the bot's standing at the end."""
        entry = {"player_name": self.name, "ticket": secrets.token_hex(32), "join_code": join_code}
        return play_tournament(self._api, bot, tournament, entry, self.token)
