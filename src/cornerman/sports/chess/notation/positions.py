"""FENs, and the position that a game's tags start from."""

import re
from collections.abc import Mapping

import chess

from cornerman.errors import CornermanError
from cornerman.language import N_, _
from cornerman.sports.chess.notation.spelling import DASH

_STANDARD_NAMES = {
    *("", "standard", "chess", "classical", "normal", "regular", "orthodox"),
    *("fromposition", "oddschess"),
}
_CHESS960_NAMES = {
    *("chess960", "960", "frc", "wildfr", "freestyle", "freestylechess"),
    *("fischerandom", "fischerrandom", "fischerrandomchess"),
}

_FIELDS = re.compile(
    r"""
    (?P<placement> \S+ )
    [ ] (?P<turn> [wbWB] )
    (?: [ ] (?P<castling> - | [KQA-Hkqa-h]{1,4} ) )?
    (?: [ ] (?P<en_passant> - | [a-h][1-8] ) )?
    (?: [ ] (?P<halfmoves> [0-9]{1,4} ) (?: [ ] (?P<number> [0-9]{1,4} ) )? )?
    """,
    re.VERBOSE,
)

_FAULTS = {
    chess.Status.EMPTY_BOARD: N_("This position is impossible: the board is empty."),
    chess.Status.MISSING_KING: N_("This position is impossible: a king is missing."),
    chess.Status.TOO_MANY_KINGS: N_("This position is impossible: a side has more than one king."),
    chess.Status.PAWNS_ON_BACKRANK: N_(
        "This position is impossible: a pawn stands on the first or last rank."
    ),
    chess.Status.TOO_MUCH_MATERIAL: N_(
        "This position is impossible: a side has more pawns or pieces than a game can give it."
    ),
    chess.Status.OPPOSITE_CHECK: N_(
        "This position is impossible: the side that is not to move is in check."
    ),
    chess.Status.IMPOSSIBLE_CHECK: N_(
        "This position is impossible: no move could have given this check."
    ),
}


def read_fen(text: str, *, chess960: bool = False) -> chess.Board:
    """Read a FEN of two to six fields into a position that is safe to give an engine.

    Stale castling and en passant flags are cleared. Anything else raises `invalid_position`.
    """
    fen = " ".join(re.sub(DASH, "-", text).strip().strip("\"'`“”").replace("_", " ").split())
    fields = _FIELDS.fullmatch(fen)
    if not fields:
        if len(fen.split()) == 1 and fen.count("/") == 7:
            raise _invalid(_("This FEN does not say whose move it is."), text)
        raise _invalid(_("This is not a FEN that I can read."), text)

    try:
        board = chess.Board(f"{fields['placement'].strip('/')} {fields['turn'].lower()}")
    except ValueError:
        raise _invalid(
            _("This FEN does not describe eight ranks of eight squares."), text
        ) from None

    board.promoted = chess.BB_EMPTY
    board.halfmove_clock = int(fields["halfmoves"] or 0)
    board.fullmove_number = max(int(fields["number"] or 1), 1)
    _set_castling(board, fields["castling"] or "-", chess960)
    _set_en_passant(board, fields["en_passant"] or "-")

    status = board.status()
    for fault, message in _FAULTS.items():
        if status & fault:
            raise _invalid(_(message), text)

    return board


def start_position(tags: Mapping[str, str]) -> chess.Board:
    """Raises `unsupported_variant` or `invalid_position`."""
    variant = tags.get("Variant", "")
    name = re.sub(r"[\W_]", "", variant).lower()
    if name not in _STANDARD_NAMES | _CHESS960_NAMES:
        raise CornermanError(
            "unsupported_variant",
            _("I read standard chess and Chess960, but not {variant}.", variant=variant),
            context={"variant": variant},
        )

    chess960 = name in _CHESS960_NAMES
    if fen := tags.get("FEN", "").strip():
        return read_fen(fen, chess960=chess960)

    return chess.Board(chess960=chess960)


def _set_castling(board: chess.Board, flags: str, chess960: bool) -> None:
    white = sorted({flag for flag in flags if flag.isupper()})[:2]
    black = sorted({flag for flag in flags if flag.islower()})[:2]
    board.set_castling_fen("".join(white + black) or "-")

    # Flags left over after castling can pass for Chess960 rights, so every one of them must hold.
    board.chess960 = True
    all_hold = chess.popcount(board.clean_castling_rights()) == len(white + black)
    king_files = {chess.square_file(square) for square in chess.scan_forward(board.kings)}
    is_mirrored = len(king_files) == 1 or not (white and black)
    names_files = bool(flags.strip("KQkq-"))

    board.chess960 = chess960 or (
        (names_files or (all_hold and is_mirrored)) and board.has_chess960_castling_rights()
    )
    board.castling_rights = board.clean_castling_rights()


def _set_en_passant(board: chess.Board, square: str) -> None:
    board.ep_square = None if square == "-" else chess.parse_square(square)

    is_stale = board.status() & (chess.Status.INVALID_EP_SQUARE | chess.Status.IMPOSSIBLE_CHECK)
    if is_stale or not board.has_legal_en_passant():
        board.ep_square = None


def _invalid(message: str, fen: str) -> CornermanError:
    return CornermanError(
        "invalid_position",
        message,
        next_step=_("Check the position, then copy its FEN again."),
        context={"fen": fen},
    )
