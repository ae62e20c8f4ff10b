"""What a bot is shown. It is the same on a server and in the arena."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

Json = dict[str, Any]
Move = Json


@dataclass(frozen=True)
class View:
    """All that one seat may know. Each part is as the protocol has it."""

    seat: int
    board: Json
    ruleset: Json
    match: Json
    """The table, as everybody sees it."""
    hand: Json
    partners: Sequence[Json]
    """In a team match, their hands."""
    legal: Json
    steps: Sequence[Json]
    """Every move so far, with what followed from it."""

    @cached_property
    def moves(self) -> list[Move]:
        """Every move that the match waits for, picks of cards included. Offers are not listed."""
        prompt = self.legal.get("prompt")
        if prompt and prompt["shape"] == "cards":
            picks = _picks(prompt["from"], prompt["count"])
            return [{"type": prompt["kind"], "supplies": pick} for pick in picks]
        return list(self.legal["moves"])

    @property
    def has_won(self) -> bool:
        winner = (self.match["outcome"] or {}).get("winner")
        if winner is None:
            return False
        return bool(
            winner % 2 == self.seat % 2 if self.ruleset.get("teams") else winner == self.seat
        )


Bot = Callable[[View], Move]


def _picks(held: Sequence[int], count: int) -> Iterator[list[int]]:
    if not held:
        yield []
        return
    for taken in range(max(0, count - sum(held[1:])), min(held[0], count) + 1):
        for rest in _picks(held[1:], count - taken):
            yield [taken, *rest]
