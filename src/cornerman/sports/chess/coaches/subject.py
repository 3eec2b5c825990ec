"""Which game or position a chat is about."""

import asyncio
from dataclasses import replace
from functools import cached_property
from typing import Any, NoReturn, Self

import chess
from pydantic import BaseModel

from cornerman.crew import Turn
from cornerman.imports.decoding import decode
from cornerman.language import _
from cornerman.sports.chess.coaches.game_choice import choose_game
from cornerman.sports.chess.files import read_in_batches
from cornerman.sports.chess.game import Game
from cornerman.sports.chess.notation import (
    Reading,
    find_notation,
    read_fen,
    read_games,
)
from cornerman.sports.chess.review.report import Side


class Source(BaseModel, frozen=True):
    """What was pasted or attached."""

    pgn: list[str] = []
    game_file: list[str] = []
    fen: list[str] = []
    fen_file: list[str] = []


class Asked(Source, frozen=True):
    """The slots of `intents.toml`, and the answers to GM's questions."""

    color: Side | None = None
    game_number: str | None = None
    piece_letters: str | None = None
    move: list[str] = []
    move_number: int | None = None
    position: str | None = None
    meant_move: str | None = None


class Subject(BaseModel, frozen=True):
    """The game under discussion. A position is a game with no moves."""

    source: Source
    pgn: str
    color: Side | None = None
    """The user's side."""
    moments: dict[int, str | None] = {}
    """The positions that the review showed, by plies played, each with its better move in UCI."""
    position: int | None = None
    """The one that was last asked about."""

    @cached_property
    def game(self) -> Game:
        game = next(read_games(self.pgn, "en")).game
        if game is None:
            raise ValueError("a game's own PGN must be readable")
        return game

    @property
    def is_position(self) -> bool:
        return not self.game.plies and self.game.start_fen != chess.STARTING_FEN

    async def keep(self, turn: Turn, **changes: Any) -> Self:
        """Make this, with `changes`, what the chat's next questions are about."""
        changed = self.model_copy(update=changes)
        await turn.remember("subject", changed)
        return changed


async def find_subject(turn: Turn, asked: Asked) -> Subject:
    """What came with the message, or else what the chat was already about."""
    source = Source(**{name: getattr(asked, name) for name in Source.model_fields})
    earlier = await turn.recall("subject", Subject)

    if source == Source():
        if earlier is None:
            _ask_for_one(turn)
        if asked.game_number is None:
            return earlier
        source = earlier.source

    if source.pgn or source.game_file:
        readings = await _read_games(turn, source, asked.piece_letters)
        pgn = choose_game(turn, readings, asked.game_number).pgn
    else:
        pgn = await _read_position(turn, source)

    if earlier and earlier.pgn == pgn:
        return earlier
    return await Subject(source=source, pgn=pgn).keep(turn)


def _ask_for_one(turn: Turn) -> NoReturn:
    if turn.intent == "review":
        turn.ask("pgn", _("Send me the game: attach a PGN file, or paste its moves."))
    turn.ask("pgn", _("Which position? Paste its FEN, or send me the game."))


async def _text_of(turn: Turn, attachment_id: str) -> str:
    _attachment, data = await turn.read(attachment_id)
    return await asyncio.to_thread(decode, data)


async def _read_position(turn: Turn, source: Source) -> str:
    texts = [*source.fen, *[await _text_of(turn, file) for file in source.fen_file]]
    if len(texts) > 1:
        turn.say(_("I take one position at a time, so this is about the first."))

    [found, *_others] = find_notation(texts[0])
    board = read_fen(texts[0][found.start : found.end])
    variant = '[Variant "Chess960"]\n' if board.chess960 else ""
    return f'{variant}[SetUp "1"]\n[FEN "{board.fen()}"]\n\n*'


async def _read_games(turn: Turn, source: Source, piece_letters: str | None) -> list[Reading]:
    readings: list[Reading] = []
    for text in (*source.pgn, *[await _text_of(turn, file) for file in source.game_file]):
        async for batch in read_in_batches(text, piece_letters):
            readings += batch

    return [replace(reading, number=number) for number, reading in enumerate(readings, 1)]
