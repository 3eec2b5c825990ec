"""Stockfish: finding it, installing it, and searching with it."""

from cornerman.sports.chess.engine.install import install_stockfish
from cornerman.sports.chess.engine.lines import Line
from cornerman.sports.chess.engine.locate import find_stockfish
from cornerman.sports.chess.engine.pool import Engines
from cornerman.sports.chess.engine.progress import Progress

__all__ = ["Engines", "Line", "Progress", "find_stockfish", "install_stockfish"]
