"""Trying every motif on every move of a line."""

from collections.abc import Sequence

import chess

from cornerman.sports.chess.motifs.discoveries import discoveries
from cornerman.sports.chess.motifs.forks import forks
from cornerman.sports.chess.motifs.hanging import hanging_pieces
from cornerman.sports.chess.motifs.line import play_out
from cornerman.sports.chess.motifs.mates import mates
from cornerman.sports.chess.motifs.motif import Motif, Theme
from cornerman.sports.chess.motifs.pins import pins
from cornerman.sports.chess.motifs.promotions import promotions
from cornerman.sports.chess.motifs.skewers import skewers
from cornerman.sports.chess.motifs.traps import traps

DETECTORS = (mates, hanging_pieces, forks, skewers, discoveries, traps, pins, promotions)


def find_motifs(board: chess.Board, moves: Sequence[chess.Move]) -> list[Motif]:
    """The motifs of the side to move, the solver, in a legal line that starts with its move.

    Each theme is given once, where it first occurs, in order of move and then of `Theme`. The line
    is trusted to be good play: a mate in it is taken as forced. If `board` has a move stack, a
    recapture is told from the win of a hanging piece by the last move, and otherwise by material.
    """
    found: dict[Theme, Motif] = {}
    for turn in play_out(board, moves):
        for detector in DETECTORS:
            for motif in detector(turn):
                found.setdefault(motif.theme, motif)

    return sorted(found.values(), key=lambda motif: (motif.index, list(Theme).index(motif.theme)))
