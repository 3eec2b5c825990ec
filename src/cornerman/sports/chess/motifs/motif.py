"""A tactical idea, with what is needed to put it into words."""

from dataclasses import dataclass
from enum import StrEnum

import chess


class Theme(StrEnum):
    """Lichess's puzzle themes. Of two made by one move, the earlier here says more."""

    SMOTHERED_MATE = "smotheredMate"
    BACK_RANK_MATE = "backRankMate"
    MATE_IN_1 = "mateIn1"
    MATE_IN_2 = "mateIn2"
    MATE_IN_3 = "mateIn3"
    MATE_IN_4 = "mateIn4"
    MATE_IN_5 = "mateIn5"
    MATE = "mate"
    HANGING_PIECE = "hangingPiece"
    DOUBLE_CHECK = "doubleCheck"
    FORK = "fork"
    SKEWER = "skewer"
    DISCOVERED_ATTACK = "discoveredAttack"
    TRAPPED_PIECE = "trappedPiece"
    PIN = "pin"
    PROMOTION = "promotion"


@dataclass(frozen=True)
class Motif:
    theme: Theme

    index: int
    """The place in the line of the solver's move that makes it. For a mate, the mating move."""

    piece: chess.PieceType
    """The piece that does it: the one uncovered in a discovery, the new one in a promotion."""

    targets: tuple[chess.PieceType, ...]
    """The enemy pieces, most valuable first. For a pin or skewer, the front one, then the back."""

    squares: tuple[chess.Square, ...]
    """Where the targets stand when the move is made."""

    already_there: bool = False
    """The pin or skewer stood before this move, which did not make it."""
