"""Which legal moves a spelling can mean."""

import re

import chess

from cornerman.errors import CornermanError
from cornerman.language import _, listed
from cornerman.sports.chess.notation.alphabets import ALPHABETS, ENGLISH, Dialect, check_language
from cornerman.sports.chess.notation.spelling import Spelling, spell_out

_AROUND_A_MOVE = " \t\r\n\xa0!?¿¡！？.…,"
_SPACES = re.compile(r"\s+")


def read_move(board: chess.Board, written: str, piece_letters: str | None = None) -> chess.Move:
    """Read one typed move, in any alphabet: that of `piece_letters` first, then English.

    Raises `illegal_move`, or `ambiguous_move` with the `choices` in English notation.
    """
    check_language(piece_letters)
    written = written.strip(_AROUND_A_MOVE)
    spelling = spell_out(_SPACES.sub("", written))
    if spelling is None or spelling.special == "--":
        raise CornermanError(
            "illegal_move",
            _("“{move}” is not a move that I can read.", move=written),
            next_step=_("Write it like Nf3, exd5 or O-O."),
            context={"move": written},
        )

    moves = _typed_moves(board, spelling, piece_letters)
    if len(moves) == 1:
        return moves[0]

    if moves:
        choices = sorted(board.san(move) for move in moves)
        raise CornermanError(
            "ambiguous_move",
            _("{move} could be {choices}.", move=written, choices=listed(choices, either=True)),
            context={"move": written, "choices": choices},
        )

    raise CornermanError(
        "illegal_move",
        _("{move} is not legal in this position.", move=written),
        context={"move": written, "fen": board.fen()},
    )


def _typed_moves(board: chess.Board, spelling: Spelling, hint: str | None) -> list[chess.Move]:
    preferred = tuple(dict.fromkeys((hint or ENGLISH, ENGLISH)))
    dialects = [Dialect((code,)) for code in preferred]
    dialects += [Dialect((code,), caseless=True) for code in preferred]

    # A plain English "Rd1" or "cxd5" that is illegal must not turn into a Spanish king or knight.
    is_foreign = spelling.letter is not None and spelling.letter not in ALPHABETS[ENGLISH]
    if is_foreign or (spelling.as_piece and not _is_shaped_like_a_pawn_capture(spelling)):
        dialects.append(Dialect(tuple(ALPHABETS), caseless=True))

    for dialect in dialects:
        if moves := [move for group in readings(board, spelling, dialect) for move in group]:
            return moves

    return []


def readings(board: chess.Board, spelling: Spelling, dialect: Dialect) -> list[list[chess.Move]]:
    """The legal moves that fit, in one group for each piece that the spelling can name.

    Several groups mean that the letter is in doubt. Several moves in a group mean that the writer
    left out which piece moves, or what a pawn becomes.
    """
    if spelling.special:
        groups = [_special_moves(board, spelling.special)]
    elif spelling.figurine:
        groups = [_moves_of(board, spelling.figurine, spelling)]
    elif spelling.letter:
        groups = [_moves_of(board, piece, spelling) for piece in dialect.pieces(spelling.letter)]
    elif spelling.from_file is not None and spelling.from_rank is not None:
        piece = board.piece_type_at(chess.square(spelling.from_file, spelling.from_rank))
        groups = [_moves_of(board, piece, spelling)] if piece else []
    else:
        groups = [_moves_of(board, chess.PAWN, spelling)]
        if dialect.caseless and spelling.as_piece:
            groups += readings(board, spelling.as_piece, dialect)

    return [group for group in groups if group]


def _special_moves(board: chess.Board, special: str) -> list[chess.Move]:
    if special == "--":
        # Passing in check would leave a position that crashes engines.
        return [] if board.is_check() else [chess.Move.null()]

    return [
        move
        for move in board.generate_castling_moves()
        if board.is_kingside_castling(move) == (special == "O-O")
    ]


def _moves_of(board: chess.Board, piece: chess.PieceType, spelling: Spelling) -> list[chess.Move]:
    origins = board.pieces_mask(piece, board.turn) & _origins(piece, spelling)
    if not origins:
        return []

    target = chess.BB_SQUARES[spelling.to_square] & ~board.occupied_co[board.turn]
    moves = [
        move
        for move in board.generate_legal_moves(origins, target)
        if spelling.promotion in (None, move.promotion)
    ]

    names_its_square = spelling.from_file is not None and spelling.from_rank is not None
    if not moves and piece == chess.KING and names_its_square and not spelling.promotion:
        return _castling_by_squares(board, chess.lsb(origins), spelling.to_square)

    return moves


def _origins(piece: chess.PieceType, spelling: Spelling) -> chess.Bitboard:
    origins = chess.BB_ALL
    if spelling.from_file is not None:
        origins &= chess.BB_FILES[spelling.from_file]

    if spelling.from_rank is not None:
        return origins & chess.BB_RANKS[spelling.from_rank]

    if piece != chess.PAWN:
        return origins

    # A pawn names its file only to capture, so "bb5" is never the pawn move b5.
    if spelling.from_file is not None:
        return origins if _is_shaped_like_a_pawn_capture(spelling) else chess.BB_EMPTY

    return origins if spelling.figurine else chess.BB_FILES[chess.square_file(spelling.to_square)]


def _is_shaped_like_a_pawn_capture(spelling: Spelling) -> bool:
    to_file = chess.square_file(spelling.to_square)
    return spelling.from_file in (to_file - 1, to_file + 1)


def _castling_by_squares(
    board: chess.Board, king: chess.Square, target: chess.Square
) -> list[chess.Move]:
    try:
        return [board.find_move(king, target)]
    except chess.IllegalMoveError:
        return []
