"""Whether written moves could be the first ones of a game."""

from functools import lru_cache

import chess

from cornerman.sports.chess.notation.alphabets import ALPHABETS, Dialect
from cornerman.sports.chess.notation.moves import readings
from cornerman.sports.chess.notation.spelling import spell_out

_ANY_DIALECT = Dialect(tuple(ALPHABETS), caseless=True)


@lru_cache(maxsize=1024)
def opens_a_game(*written: str) -> bool:
    """Whether these few moves are legal from the usual start, in some alphabet."""
    board = chess.Board()
    for move in written:
        spelling = spell_out(move)
        groups = readings(board, spelling, _ANY_DIALECT) if spelling else []
        if not groups:
            return False
        board.push(groups[0][0])

    return True
