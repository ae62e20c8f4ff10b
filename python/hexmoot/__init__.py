"""Write a Hexmoot bot as one function from a view to a move."""

from .api import Refused, Unreachable
from .arena import play_in_arena
from .cli import main
from .server import Server
from .view import Bot, Json, Move, View

__all__ = [
    "Bot",
    "Json",
    "Move",
    "Refused",
    "Server",
    "Unreachable",
    "View",
    "main",
    "play_in_arena",
]
