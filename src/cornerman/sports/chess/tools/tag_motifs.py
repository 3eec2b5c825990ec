from typing import Annotated

from pydantic import BaseModel, Field

from cornerman.language import N_
from cornerman.sports.chess.motifs import Theme, find_motifs
from cornerman.sports.chess.notation import read_fen, read_move
from cornerman.tools import ExecutionContext, tool


class Motifs(BaseModel, frozen=True):
    motifs: list[Theme]


@tool(N_("Name the tactics"))
def chess_tag_motifs(
    context: ExecutionContext,
    fen: Annotated[str, Field(description="The position, with the solver to move")],
    moves: Annotated[list[str], Field(min_length=1, description="The line, in UCI or SAN")],
) -> Motifs:
    """The tactical motifs in a line, by Lichess's theme names."""
    board = read_fen(fen)

    walker = board.copy()
    for written in moves:
        walker.push(read_move(walker, written))

    return Motifs(motifs=[motif.theme for motif in find_motifs(board, walker.move_stack)])
