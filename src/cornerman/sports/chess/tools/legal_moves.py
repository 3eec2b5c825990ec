from typing import Annotated

import chess
from pydantic import BaseModel, Field

from cornerman.language import N_
from cornerman.sports.chess.notation import read_fen
from cornerman.tools import ExecutionContext, tool


class LegalMove(BaseModel, frozen=True):
    uci: str
    san: str
    fen: str
    """The position after it."""


class LegalMoves(BaseModel, frozen=True):
    moves: list[LegalMove]


@tool(N_("List the legal moves"))
def chess_legal_moves(
    context: ExecutionContext, fen: Annotated[str, Field(description="The position")]
) -> LegalMoves:
    """Every legal move in a position, with the position that it leads to."""
    board = read_fen(fen)

    def describe(move: chess.Move) -> LegalMove:
        after = board.copy(stack=False)
        return LegalMove(uci=move.uci(), san=after.san_and_push(move), fen=after.fen())

    return LegalMoves(moves=[describe(move) for move in board.legal_moves])
