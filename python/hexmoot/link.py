"""A WebSocket that reconnects, to the next gateway, and then sends its first frame again."""

import json
from contextlib import ExitStack, suppress
from typing import Self

from websockets import WebSocketException
from websockets.sync.client import ClientConnection, connect

from .api import Api, Backoff, Refused
from .patches import PatchReader
from .view import Json

# A gateway that has frozen is given up after twice this.
_PING_SECONDS = 3


class Link:
    def __init__(self, api: Api, greeting: Json) -> None:
        self._api = api
        self._greeting = greeting
        self._socket: ClientConnection | None = None
        self._closing = ExitStack()
        self._patches = PatchReader()
        # It lasts from one failure until a socket has been answered.
        self._backoff: Backoff | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def send(self, frame: Json) -> None:
        """A failure shows in the next `receive`."""
        if self._socket:
            with suppress(WebSocketException, OSError):
                self._socket.send(json.dumps(frame))

    def receive(self, seconds: float | None = None) -> Json | None:
        """The next frame, or `None` if none comes in time or the socket had to be given up."""
        try:
            socket = self._socket or self._open()
            try:
                message = socket.recv(seconds)
            except TimeoutError:
                return None
        except (WebSocketException, OSError) as trouble:
            self._give_up(trouble)
            return None
        frame: Json = json.loads(self._patches.frame_of(message))
        if frame["type"] not in ("closed", "unfollowed"):
            self._backoff = None
            return frame
        if not frame["refusal"]["retryable"]:
            raise Refused(frame["refusal"])
        self._give_up(frame["refusal"]["message"])
        return None

    def _open(self) -> ClientConnection:
        url = self._api.url.replace("http", "ws", 1) + "/api/v1/ws"
        self._socket = self._closing.enter_context(
            connect(url, ping_interval=_PING_SECONDS, ping_timeout=_PING_SECONDS, close_timeout=1)
        )
        self._patches = PatchReader()
        self.send(self._greeting)
        return self._socket

    def _close(self) -> None:
        self._socket = None
        self._closing.close()

    def _give_up(self, trouble: object) -> None:
        self._close()
        self._api.move_on()
        self._backoff = self._backoff or Backoff(self._api.patience)
        self._backoff.wait(trouble)
