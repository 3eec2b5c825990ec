import asyncio
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from cornerman.errors import CornermanError, ToolError
from cornerman.language import N_, _, ngettext
from cornerman.sports.chess.game import Game
from cornerman.sports.chess.notation import read_games
from cornerman.sports.chess.review.report import GameReview
from cornerman.sports.chess.review.study import Study
from cornerman.sports.chess.review.summary import summarise
from cornerman.sports.chess.tools.stockfish import stockfish
from cornerman.sports.chess.vault.games import stored_pgn
from cornerman.tools import ExecutionContext, not_found, tool

PieceLetters = Literal["en", "de", "es", "fr", "it", "nl"]


@tool(N_("Review the game"))
async def chess_review_game(
    context: ExecutionContext,
    pgn: Annotated[str | None, Field(description="PGN, bare moves or Lichess JSON")] = None,
    game_id: Annotated[str | None, Field(description="An imported game, instead of pgn")] = None,
    fresh: Annotated[bool, Field(description="Ignore the evals stored with the game")] = False,
    game_number: Annotated[int, Field(ge=1, le=10**6, description="Which game of several")] = 1,
    piece_letters: Annotated[
        PieceLetters | None, Field(description="The language of the moves, if ambiguous")
    ] = None,
) -> GameReview:
    """Accuracy, labels, phases and critical moments of one game, for both sides."""
    if game_id is not None and pgn is None:
        pgn = await stored_pgn(context.home.database, game_id)
        if pgn is None:
            raise not_found(game_id=game_id)
    elif pgn is None or game_id is not None:
        message = _("Give either “pgn” or “game_id”.")
        raise ToolError("invalid_parameters", message, context={"parameters": ["pgn", "game_id"]})

    game, notes = await asyncio.to_thread(read_game, pgn, game_number, piece_letters)
    study = await asyncio.to_thread(Study, game, fresh=fresh)

    engine = None
    try:
        async with stockfish(context) as engines:
            await study.search(engines, context.progress)
            engine = await engines.prepare()
    except CornermanError as error:
        if study.needs_engine or error.code != "engine_unavailable":
            raise
        notes.append(str(error))

    return await asyncio.to_thread(summarise, study, engine, notes)


def read_game(
    pgn: str, number: int = 1, piece_letters: str | None = None
) -> tuple[Game, list[str]]:
    """The game, and what a reader of its review should know about it."""
    reading = next(islice(read_games(pgn, piece_letters), number - 1, None), None)
    if reading is None:
        raise not_found(game_number=number) if number > 1 else no_game()
    if reading.game is None:
        raise reading.error or no_game()
    if not reading.game.plies:
        message = _("Game {game} has no moves to review.", game=number)
        raise ToolError("no_moves", message, context={"game": number})

    notes = list(reading.repairs)
    if passes := sum(not ply.move for ply in reading.game.plies):
        notes.append(
            ngettext(
                "{count} move is missing from the record (--), so the figures are rough.",
                "{count} moves are missing from the record (--), so the figures are rough.",
                passes,
            )
        )
    return reading.game, notes


def no_game() -> ToolError:
    return ToolError(
        "no_game",
        _("I found no chess game in that."),
        next_step=_("Send a PGN, or moves such as 1. e4 e5 2. Nf3."),
    )
