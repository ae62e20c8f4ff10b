"""Real processes, which end with the test that started them."""

import json
import os
import socket
import subprocess
import tempfile
import time
from urllib.request import Request, urlopen

HEXMOOT = os.environ["HEXMOOT_BIN"]
QUICK = {
    "HEXMOOT_NO_RATE_LIMIT": "1",
    "HEXMOOT_BOT_PACE_MS": "0",
    "HEXMOOT_OPS_LISTEN": "127.0.0.1:0",
    "HEXMOOT_LOG": "error",
}


def start(test, *command):
    process = subprocess.Popen(command, env=os.environ | QUICK, stdout=subprocess.PIPE, text=True)
    test.enterContext(process)
    test.addCleanup(process.kill)
    return process


def start_role(test, *arguments):
    """Gives the process, with the address that it has printed as its `url`."""
    process = start(test, HEXMOOT, *arguments)
    process.url = process.stdout.readline().split()[-1]
    return process


def serve(test, *flags):
    data = test.enterContext(tempfile.TemporaryDirectory())
    return start_role(test, "serve", "--listen", "127.0.0.1:0", "--data", data, *flags).url


def start_cluster(test):
    """Gives its two gateways."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    redis = start(test, "redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "")
    next(line for line in redis.stdout if "Ready to accept" in line)
    store = ["--redis", f"redis://127.0.0.1:{port}"]
    start_role(test, "room-node", *store)
    return [start_role(test, "gateway", "--listen", "127.0.0.1:0", *store) for _ in range(2)]


def call(url, path, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(
        Request(f"{url}/api/v1{path}", body and json.dumps(body).encode(), headers)
    ) as answer:
        return json.load(answer)


def until(holds):
    give_up_at = time.monotonic() + 120
    while not (result := holds()):
        assert time.monotonic() < give_up_at, "gave up waiting"
        time.sleep(0.05)
    return result
