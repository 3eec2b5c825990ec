import chess
import pytest

from cornerman.errors import CornermanError
from cornerman.sports.chess.notation import read_fen

ROOKS = "r3k2r/8/8/8/8/8/8/R3K2R"


@pytest.mark.parametrize(
    ("written", "fen"),
    [
        (chess.STARTING_FEN, chess.STARTING_FEN),
        (f"{ROOKS} b", f"{ROOKS} b - - 0 1"),
        (f" {ROOKS}\xa0w kqKQ –\n", f"{ROOKS} w KQkq - 0 1"),
        (f"{ROOKS} w K - 7", f"{ROOKS} w K - 7 1"),
        (f"{ROOKS}_w_-_-_3_20", f"{ROOKS} w - - 3 20"),
        (f"{ROOKS} w - e6 0 0", f"{ROOKS} w - - 0 1"),
        ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq -", "r4rk1/8/8/8/8/8/8/R4RK1 w - - 0 1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9"),
    ],
)
def test_short_fens_are_completed_and_stale_flags_cleared(written, fen):
    board = read_fen(written)

    assert board.fen(en_passant="fen") == fen
    assert board.is_valid()
    assert not board.chess960


@pytest.mark.parametrize("castling", ["KQkq", "GBgb"])
def test_chess960_castling_rights_are_recognised(castling):
    board = read_fen(f"1r1k2r1/pppppppp/8/8/8/8/PPPPPPPP/1R1K2R1 w {castling} - 0 1")

    assert board.chess960
    assert len(list(board.generate_castling_moves())) == 2


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("8/8/8/8/8/8/8/8 w", "empty"),
        ("8/8/8/8/8/8/8/4K3 w KQkq", "king is missing"),
        ("4k3/8/8/8/8/8/8/K3K3 w", "more than one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "first or last rank"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "more pawns or pieces"),
        ("4k3/8/8/8/8/8/8/K3R3 w", "not to move is in check"),
        ("4k3/8/3N1N2/8/8/8/8/K7 b", "could have given this check"),
        ("4k3/8/8/8/8/8/4K3 w", "eight ranks"),
        (ROOKS, "whose move"),
        ("", "not a FEN"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(written, cause):
    with pytest.raises(CornermanError, match=cause) as refusal:
        read_fen(written)

    assert refusal.value.code == "invalid_position"
