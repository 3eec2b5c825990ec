import chess
import pytest

from cornerman.errors import CornermanError
from cornerman.sports.chess.notation import read_move

BOARD = chess.Board("4k3/P7/8/8/8/2p2N2/1P1B4/RN2K2R w K - 0 1")


@pytest.mark.parametrize(
    ("written", "san"),
    [
        *[(each, "Ne5") for each in ("Ne5", "ne5", "NE5", "Ce5", "ce5", "Se5", "Pe5", "♞e5")],
        *[(each, "Ne5") for each in ("f3e5", "Nf3-e5", "N e5", " Ne5?! ", "马e5")],
        *[(each, "O-O") for each in ("O-O", "0-0", "o-o", "e1g1", "e1h1")],
        ("bxc3", "bxc3"),
        ("Bxc3", "Bxc3"),
        ("be3", "Be3"),
        ("B4", "b4"),
        ("a8N", "a8=N"),
        ("Rf1", "Rf1"),
    ],
)
def test_a_typed_move_is_read_in_any_spelling(written, san):
    assert BOARD.san(read_move(BOARD, written)) == san


def test_the_hinted_alphabet_comes_first_and_english_still_works():
    assert BOARD.san(read_move(BOARD, "Rf1", "es")) == "Kf1"
    assert BOARD.san(read_move(BOARD, "Ra5", "es")) == "Ra5"


@pytest.mark.parametrize("written", ["Nf6", "Re2", "cxd4", "bb4x", "O-O-O", "Xe5", "--", ""])
def test_an_illegal_move_never_turns_into_another(written):
    with pytest.raises(CornermanError) as refusal:
        read_move(BOARD, written)

    assert refusal.value.code == "illegal_move"


@pytest.mark.parametrize(
    ("fen", "written", "choices"),
    [
        ("4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1", "Nd2", ["Nbd2", "Nfd2"]),
        (BOARD.fen(), "a8", ["a8=B", "a8=N", "a8=Q+", "a8=R+"]),
    ],
)
def test_an_ambiguous_move_lists_its_readings(fen, written, choices):
    with pytest.raises(CornermanError) as refusal:
        read_move(chess.Board(fen), written)

    assert refusal.value.code == "ambiguous_move"
    assert refusal.value.context["choices"] == choices
