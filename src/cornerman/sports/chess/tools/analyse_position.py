from collections.abc import Sequence
from typing import Annotated

import chess
from pydantic import Field

from cornerman.language import N_, _
from cornerman.sports.chess.notation import read_fen, read_move
from cornerman.sports.chess.review.position import analyse_position
from cornerman.sports.chess.review.report import PositionAnalysis
from cornerman.sports.chess.tools.stockfish import stockfish
from cornerman.tools import ExecutionContext, tool


@tool(N_("Analyse the position"))
async def chess_analyse_position(
    context: ExecutionContext,
    fen: Annotated[str, Field(description="The position, or the start of `after`")],
    after: Annotated[Sequence[str], Field(description="Moves to play first, SAN or UCI")] = (),
    move: Annotated[str | None, Field(description="A move to judge, SAN or UCI")] = None,
    lines: Annotated[int, Field(ge=1, le=5, description="How many of the best lines")] = 3,
) -> PositionAnalysis:
    """The best lines in a position, and the evaluation and refutation of a given move."""
    board = read_fen(fen)
    for written in after:
        is_pass = written in ("--", "0000") and not board.is_check()
        board.push(chess.Move.null() if is_pass else read_move(board, written))
    asked = None if move is None else read_move(board, move)

    async with stockfish(context) as engines:
        context.progress(_("Searching the position"))
        return await analyse_position(engines, board, asked, lines)
