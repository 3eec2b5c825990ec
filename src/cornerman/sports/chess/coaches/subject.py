"""Which game or position a chat is about."""

import asyncio
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NoReturn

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
    split_moves,
)
from cornerman.sports.chess.review.report import Side

_MEMORY = "subject"


class Source(BaseModel, frozen=True):
    """What was pasted or attached."""

    pgn: list[str] = []
    game_file: list[str] = []
    fen: list[str] = []
    fen_file: list[str] = []


class Asked(Source, frozen=True):
    """The slots of `intents.toml`, and the answers to GM's questions."""

    color: Side | None = None
    result: Literal["won", "lost"] | None = None
    mover: Literal["opponent"] | None = None
    game_number: str | None = None
    piece_letters: str | None = None
    move: list[str] = []
    move_number: int | None = None
    move_was: Literal["played"] | None = None
    move_in_words: Literal["yes"] | None = None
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
    tried: tuple[str, ...] = ()
    """The moves that were last tried from there, which the next question may continue."""

    @cached_property
    def game(self) -> Game:
        game = next(read_games(self.pgn, "en")).game
        if game is None:
            raise ValueError("a game's own PGN must be readable")
        return game

    @property
    def is_position(self) -> bool:
        return not self.game.plies and self.game.start_fen != chess.STARTING_FEN

    def place_of(self, board: chess.Board) -> int | None:
        """Where in the game a position is, so that asking about it does not drop the game."""
        fens = [each.fen() for each in self.game.boards()]
        return fens.index(board.fen()) if board.fen() in fens else None

    async def amend(self, turn: Turn, **changes: Any) -> None:
        """Remember `changes`, unless the chat has moved on to another game meanwhile."""
        current = await turn.recall(_MEMORY, Subject)
        if current and current.pgn == self.pgn:
            await turn.remember(_MEMORY, current.model_copy(update=changes))


async def find_subject(turn: Turn, asked: Asked) -> Subject:
    """What came with the message, or else what the chat was already about."""
    source = Source(**{name: getattr(asked, name) for name in Source.model_fields})
    earlier = await turn.recall(_MEMORY, Subject)

    if source == Source() and earlier is None and _starts_at_move_one(asked):
        source = Source(fen=[chess.STARTING_FEN])
    elif source == Source():
        if earlier is None:
            _ask_for_one(turn)
        if asked.game_number is None:
            return earlier
        source = earlier.source

    if source.pgn or source.game_file:
        readings = await _read_games(turn, source, asked.piece_letters)
        pgn = choose_game(turn, readings, asked.game_number).pgn
    else:
        board = await _read_position(turn, source)
        if earlier and (place := earlier.place_of(board)) is not None:
            await earlier.amend(turn, position=place, tried=())
            return earlier.model_copy(update={"position": place, "tried": ()})
        pgn = _as_pgn(board)

    if earlier and earlier.pgn == pgn:
        return earlier

    subject = Subject(source=source, pgn=pgn)
    await turn.remember(_MEMORY, subject)
    return subject


def _starts_at_move_one(asked: Asked) -> bool:
    return bool(asked.move) and split_moves(asked.move[0]).number == 1


def _ask_for_one(turn: Turn) -> NoReturn:
    if "://" in turn.request.text:
        turn.ask("pgn", _("I can't open links. Download the game's PGN, and attach or paste it."))
    if turn.intent in ("review", "opening"):
        turn.ask("pgn", _("Send me the game: attach a PGN file, or paste its moves."))
    turn.ask("pgn", _("Which position? Paste its FEN, or send me the game."))


async def _text_of(turn: Turn, attachment_id: str) -> str:
    _attachment, data = await turn.read(attachment_id)
    return await asyncio.to_thread(decode, data)


async def _read_position(turn: Turn, source: Source) -> chess.Board:
    texts = [*source.fen, *[await _text_of(turn, file) for file in source.fen_file]]
    if len(texts) > 1:
        turn.say(_("I take one position at a time, so this is about the first."))

    [found, *_others] = find_notation(texts[0])
    return read_fen(texts[0][found.start : found.end])


def _as_pgn(board: chess.Board) -> str:
    variant = '[Variant "Chess960"]\n' if board.chess960 else ""
    return f'{variant}[SetUp "1"]\n[FEN "{board.fen()}"]\n\n*'


async def _read_games(turn: Turn, source: Source, piece_letters: str | None) -> list[Reading]:
    readings: list[Reading] = []
    for text in (*source.pgn, *[await _text_of(turn, file) for file in source.game_file]):
        async for batch in read_in_batches(text, piece_letters):
            readings += batch

    return [replace(reading, number=number) for number, reading in enumerate(readings, 1)]
