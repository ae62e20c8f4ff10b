"""A server to record, and clients that keep a sample of each kind of frame."""

import json
import secrets
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgpack  # type: ignore[import-untyped]
from websockets.sync.client import connect
from websockets.typing import Subprotocol

Json = dict[str, Any]
PATIENCE_SECONDS = 60
ANY_MODULE = {"modules": ["*"]}


def wait_until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def kinds_in(value: Any) -> set[str]:
    if isinstance(value, dict):
        own = {f"{key} {value[key]}" for key in ("type", "phase", "stage") if key in value}
        return own.union(*(kinds_in(part) for key, part in value.items() if key != "legal"))
    return set().union(*map(kinds_in, value)) if isinstance(value, list) else set()


class Samples:
    """By file name, each frame that showed something which none before it had."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.seen: dict[str, set[str]] = {}

    def offer(self, name: str, frame: Json, sent: str | bytes) -> None:
        if kinds := kinds_in(frame) - self.seen.setdefault(name, set()):
            self.seen[name] |= kinds
            entry = sent if isinstance(sent, bytes) else f"{sent}\n".encode()
            self.files[name] = self.files.get(name, b"") + entry


class Server:
    def __init__(self, url: str) -> None:
        self.url = url
        self.samples = Samples()

    def call(self, route: str, body: Json | bytes | None = None, token: str = "") -> Any:
        method, path = route.split()
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = Request(f"{self.url}/api/v1{path}", data, headers, method=method)
        try:
            return json.loads(urlopen(request, timeout=PATIENCE_SECONDS).read() or "null")
        except HTTPError as refused:
            raise RuntimeError(f"{route}: {refused.read().decode()}") from None


@contextmanager
def serving(program: str, data: Path) -> Iterator[Server]:
    flags = ["--listen", "127.0.0.1:0", "--dev", "--no-rate-limit", "--bots-offered-ms", "0"]
    command = [program, "serve", "--data", str(data), "--log", "error", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Server(process.stdout.readline().split()[-1])
        finally:
            process.terminate()


class Socket:
    def __init__(self, server: Server, encoding: str, first: Json) -> None:
        self.server, self.encoding = server, encoding
        url = server.url.replace("http", "ws", 1) + "/api/v1/ws"
        protocol = Subprotocol(f"hexmoot.v1.{encoding}")
        self.socket = connect(url, subprotocols=[protocol], max_queue=None).__enter__()
        self.view: Json = {}
        self.send(first)

    def send(self, frame: Json) -> None:
        sent = json.dumps(frame) if self.encoding == "json" else msgpack.packb(frame)
        self.server.samples.offer(f"client.{self.encoding}", frame, sent)
        self.socket.send(sent)

    def until(self, holds: Callable[[Json], object]) -> Json:
        while True:
            sent = self.socket.recv(PATIENCE_SECONDS)
            frame: Json = json.loads(sent) if self.encoding == "json" else msgpack.unpackb(sent)
            self.server.samples.offer(f"server.{self.encoding}", frame, sent)
            if frame["type"] == "update":
                self.view |= frame
            if holds(frame):
                return frame

    def next_of(self, kind: str) -> Json:
        return self.until(lambda frame: frame["type"] == kind)


class Player(Socket):
    def __init__(self, server: Server, encoding: str, place: Json) -> None:
        self.place, self.seq = {"room": place["room"], "token": place["token"]}, 0
        hello = {"type": "hello", **self.place, **ANY_MODULE, "client": secrets.token_hex(4)}
        super().__init__(server, encoding, hello)
        self.next_of("update")

    def command(self, kind: str, /, **fields: Any) -> Json:
        """Gives its answer, which may be a refusal."""
        self.seq += 1
        self.send({"type": "command", "seq": self.seq, "command": {"type": kind, **fields}})
        return self.until(lambda frame: frame["type"] != "update" or frame["acked"] == self.seq)

    def catch_up(self, version: int) -> None:
        if self.view["version"] < version:
            self.until(lambda _: self.view["version"] >= version)
