"""A whole bot: it builds the best thing that it can. It needs `pip install ./python`."""

import random

import hexmoot

LIKED = ["end_turn", "trail", "ship", "buy_card", "camp", "stronghold"]


def choose(view: hexmoot.View) -> hexmoot.Move:
    def liking(move: hexmoot.Move) -> tuple[int, float]:
        return LIKED.index(move["type"]) if move["type"] in LIKED else 0, random.random()

    return max(view.moves, key=liking)


if __name__ == "__main__":
    hexmoot.main(choose)
