"""A pawn reaches the last rank."""

from collections.abc import Iterator

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.motif import Motif, Theme


def promotions(turn: Turn) -> Iterator[Motif]:
    if turn.move.promotion:
        yield turn.motif(Theme.PROMOTION, turn.landing, targets=())
