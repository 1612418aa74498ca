"""Nim, solved exactly. These four names are the library; every submodule is private."""

from nimgame.engine.errors import IllegalMove, NimError
from nimgame.engine.game import Game
from nimgame.engine.position import Position

__all__ = ["Game", "IllegalMove", "NimError", "Position"]
