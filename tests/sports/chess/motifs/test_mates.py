import pytest
from chess import G8, KING, ROOK

from cornerman.sports.chess.motifs import Motif, Theme

NO_LUFT = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"


def test_a_king_behind_its_own_pawns_is_mated_on_the_back_rank(motifs):
    found = motifs(NO_LUFT, "Ra8#")

    assert list(found) == ["backRankMate", "mateIn1", "mate"]
    assert found["backRankMate"] == Motif(Theme.BACK_RANK_MATE, 0, ROOK, (KING,), (G8,))


def test_a_king_held_back_by_the_enemy_is_not(motifs):
    assert list(motifs("6k1/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra8#")) == ["mateIn1", "mate"]


@pytest.mark.parametrize("length", [2, 3, 4, 5, 6])
def test_a_mate_is_counted_in_the_solvers_moves(motifs, length):
    waiting = ["Kh1 Kh8", "Kg1 Kg8"] * 3

    found = motifs(NO_LUFT, " ".join([*waiting[: length - 1], "Ra8#"]))

    counts = [theme for theme in found if theme.startswith("mateIn")]
    assert counts == ([f"mateIn{length}"] if length <= 5 else [])
    assert found["mate"].index == 2 * (length - 1)


def test_a_knight_smothers_a_hemmed_in_king(motifs):
    assert "smotheredMate" in motifs("6rk/6pp/8/4N3/8/8/8/K7 w - - 0 1", "Nf7#")


def test_being_mated_is_not_the_solvers_motif(motifs):
    assert not motifs("6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1", "Kh8 Ra8#")
