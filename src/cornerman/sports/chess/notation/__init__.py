"""Chess notation as people write it: games, positions and single moves."""

from cornerman.sports.chess.notation.finding import Found, find_notation
from cornerman.sports.chess.notation.games import LANGUAGE_NAMES
from cornerman.sports.chess.notation.mentions import MoveMention, split_moves
from cornerman.sports.chess.notation.moves import read_move
from cornerman.sports.chess.notation.positions import read_fen
from cornerman.sports.chess.notation.reader import Reading, looks_like_games, read_games

__all__ = [
    "LANGUAGE_NAMES",
    "Found",
    "MoveMention",
    "Reading",
    "find_notation",
    "looks_like_games",
    "read_fen",
    "read_games",
    "read_move",
    "split_moves",
]
