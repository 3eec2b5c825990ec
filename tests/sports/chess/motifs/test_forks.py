from chess import D8, H8, KING, KNIGHT, ROOK

from cornerman.sports.chess.motifs import Motif, Theme

KING_AND_ROOK = "3r3k/6pp/8/4N3/8/8/8/K7 w - - 0 1"


def test_a_fork_names_its_targets_most_valuable_first(motifs):
    found = motifs(KING_AND_ROOK, "Nf7+ Kg8 Nxd8")

    assert found == {"fork": Motif(Theme.FORK, 0, KNIGHT, (KING, ROOK), (H8, D8))}


def test_the_forking_move_alone_is_enough(motifs):
    assert "fork" in motifs(KING_AND_ROOK, "Nf7+")


def test_a_piece_that_can_simply_be_taken_forks_nothing(motifs):
    assert not motifs("3r2bk/6pp/8/4N3/8/8/8/K7 w - - 0 1", "Nf7+ Bxf7")


def test_a_lesser_piece_is_a_target_only_when_undefended(motifs):
    assert "fork" in motifs("6k1/8/8/n7/8/8/8/3Q3K w - - 0 1", "Qd5+ Kg7 Qxa5")
    assert "fork" not in motifs("6k1/8/1p6/n7/8/8/8/3Q3K w - - 0 1", "Qd5+ Kg7 Kg2")
