from chess import BISHOP, D5, ROOK, STARTING_FEN

from cornerman.sports.chess.motifs import Motif, Theme


def test_an_undefended_piece_is_hanging(motifs):
    found = motifs("6k1/8/8/3b4/8/8/8/3R2K1 w - - 0 1", "Rxd5")

    assert found == {"hangingPiece": Motif(Theme.HANGING_PIECE, 0, ROOK, (BISHOP,), (D5,))}


def test_a_defended_piece_is_not(motifs):
    assert not motifs("6k1/8/4p3/3b4/8/8/8/3R2K1 w - - 0 1", "Rxd5")


def test_a_defender_behind_the_attacker_counts(motifs):
    assert not motifs("6k1/8/8/3n4/8/3R4/6K1/3r4 w - - 3 9", "Rxd5")


def test_a_pawn_is_not_a_piece(motifs):
    assert not motifs("6k1/8/8/3p4/8/8/8/3R2K1 w - - 0 1", "Rxd5")


def test_a_piece_that_costs_another_was_not_free(motifs):
    assert not motifs("r5k1/8/8/3b4/N7/8/8/3R2K1 w - - 3 9", "Rxd5 Rxa4 Kf2")


def test_a_recapture_is_known_from_the_last_move(motifs):
    assert not motifs(STARTING_FEN, "dxc6", history="e4 e5 Nf3 Nc6 Bb5 a6 Bxc6")
    assert "hangingPiece" in motifs(STARTING_FEN, "Kxf7", history="e4 e5 Bc4 Nc6 Bxf7+")


def test_without_the_last_move_drawing_level_is_a_recapture_unless_the_clock_denies_it(motifs):
    assert not motifs("6k1/8/8/3b4/4P3/8/7p/7K w - - 0 30", "exd5")
    assert "hangingPiece" in motifs("6k1/8/8/3b4/4P3/8/7p/K7 w - - 1 30", "exd5")
