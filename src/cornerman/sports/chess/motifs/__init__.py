"""The tactical ideas in a line of play, under Lichess's theme names."""

from cornerman.sports.chess.motifs.finder import find_motifs
from cornerman.sports.chess.motifs.material import PIECE_VALUES
from cornerman.sports.chess.motifs.motif import Motif, Theme

__all__ = ["PIECE_VALUES", "Motif", "Theme", "find_motifs"]
