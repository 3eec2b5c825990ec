from typing import Annotated

from pydantic import BaseModel, Field

from cornerman.errors import ToolError
from cornerman.language import N_, _
from cornerman.sports.chess.openings import identify
from cornerman.sports.chess.tools.review_game import read_game
from cornerman.tools import ExecutionContext, tool


class OpeningName(BaseModel, frozen=True):
    name: str
    eco: str
    book_plies: int


@tool(N_("Name the opening"))
def chess_name_opening(
    context: ExecutionContext, pgn: Annotated[str, Field(description="PGN or bare moves")]
) -> OpeningName:
    """A game's opening, and how many plies followed the catalogue."""
    game, _notes = read_game(pgn)
    opening = identify(game.boards())
    if opening is None:
        raise ToolError("not_found", _("No position of this game is in my opening catalogue."))
    return OpeningName.model_validate(opening, from_attributes=True)
