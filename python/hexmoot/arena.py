"""Plays for `hexmoot arena`, which writes a view on each line and reads a move."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import fields

from .view import Bot, Json, View


def play_in_arena(bot: Bot, on_end: Callable[[View], object] | None = None) -> None:
    """Returns when the arena has no more matches. What the bot prints goes to standard error."""
    answers = sys.stdout
    first: Json = {}
    steps: list[Json] = []
    with redirect_stdout(sys.stderr):
        for line in map(json.loads, sys.stdin.buffer):
            if "board" in line:
                first, steps = line, []
            steps += line["steps"]
            parts = first | line | {"steps": tuple(steps)}
            view = View(**{field.name: parts[field.name] for field in fields(View)})
            if not view.match["outcome"]:
                print(json.dumps(bot(view)), file=answers, flush=True)
            elif on_end:
                on_end(view)
