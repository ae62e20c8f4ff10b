#!/usr/bin/env python3
"""Fails unless each GET route has answered with success, since any refusal fits the schema.

usage: answered.py HAR_FILE... <OPENAPI_DOCUMENT
"""

import json
import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

# A hint is given only during the caller's turn.
EXEMPT = {"/api/v1/rooms/{code}/hint"}


def answered_paths(files: list[str]) -> set[str]:
    entries = [
        entry for file in files for entry in json.loads(Path(file).read_bytes())["log"]["entries"]
    ]
    return {
        urlsplit(entry["request"]["url"]).path
        for entry in entries
        if entry["request"]["method"] == "GET" and entry["response"]["status"] == 200
    }


def main() -> None:
    paths = answered_paths(sys.argv[1:])
    routes = {route for route, item in json.load(sys.stdin)["paths"].items() if "get" in item}
    unanswered = [
        route
        for route in sorted(routes - EXEMPT)
        if not any(re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), path) for path in paths)
    ]
    if unanswered:
        sys.exit(f"Only refusals were checked for: {', '.join(unanswered)}")
    print(f"{len(routes - EXEMPT)} routes gave real answers.")


if __name__ == "__main__":
    main()
