"""HTTP requests, and the order in which gateways are tried."""

import json
import random
import time
from collections.abc import Sequence
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from .view import Json

_REQUEST_SECONDS = 20
_FIRST_WAIT_SECONDS = 0.05
_LONGEST_WAIT_SECONDS = 2.0


class Refused(Exception):
    """The server has said no, and asking again would not help."""

    def __init__(self, refusal: Json) -> None:
        super().__init__(refusal["message"])
        self.code: str = refusal["code"]
        self.values: Json = refusal.get("values") or {}


class Unreachable(Exception):
    """No gateway has answered within the patience."""


class Backoff:
    """Waits between tries, for longer each time."""

    def __init__(self, patience: float) -> None:
        self._give_up_at = time.monotonic() + patience
        self._seconds = _FIRST_WAIT_SECONDS

    def wait(self, trouble: object) -> None:
        if time.monotonic() >= self._give_up_at:
            raise Unreachable(f"The server does not answer: {trouble}")
        time.sleep(self._seconds * random.SystemRandom().uniform(0.5, 1.5))
        self._seconds = min(self._seconds * 2, _LONGEST_WAIT_SECONDS)


class Api:
    """Uses one gateway until it fails, and then the next."""

    def __init__(self, urls: Sequence[str], patience: float) -> None:
        typed = [url.strip().rstrip("/") for url in urls]
        self._urls = [url if "://" in url else f"http://{url}" for url in typed]
        self.patience = patience

    @property
    def url(self) -> str:
        return self._urls[0]

    def move_on(self) -> None:
        self._urls.append(self._urls.pop(0))

    def request(
        self, method: str, path: str, body: Json | None = None, token: str | None = None
    ) -> Json:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        backoff = Backoff(self.patience)
        while True:
            try:
                request = Request(f"{self.url}/api/v1{path}", data, headers, method=method)
                status, answer = _send(request)
            # What is not JSON comes from a proxy, whose gateway is away.
            except (OSError, HTTPException, json.JSONDecodeError) as trouble:
                self.move_on()
                backoff.wait(trouble)
                continue
            if status < 400:
                return answer
            if not answer["retryable"]:
                raise Refused(answer)
            backoff.wait(answer["message"])


def _send(request: Request) -> tuple[int, Json]:
    try:
        response = urlopen(request, timeout=_REQUEST_SECONDS)
    except HTTPError as error:
        response = error
    with response:
        return response.status, json.load(response)
