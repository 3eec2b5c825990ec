from typing import Annotated

from pydantic import BaseModel, Field

from cornerman.language import N_
from cornerman.sports.chess.vault.games import StoredGame, newest_games
from cornerman.tools import ExecutionContext, not_found, tool


class GameList(BaseModel, frozen=True):
    total: int
    games: list[StoredGame]
    not_found: str | None
    """Says what was looked for, when nothing matched."""


@tool(N_("List the games"))
async def chess_list_games(
    context: ExecutionContext,
    limit: Annotated[int, Field(ge=1, le=10**6, description="The most games to return")] = 20,
) -> GameList:
    """The imported games, newest first."""
    total, games = await newest_games(context.home.database, limit)
    return GameList(total=total, games=games, not_found=None if total else not_found().message)
