"""A piece is driven off a line, and the lesser one behind it is taken."""

from collections.abc import Iterator
from dataclasses import replace

import chess

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.material import is_en_prise, worth
from cornerman.sports.chess.motifs.motif import Motif, Theme


def skewers(turn: Turn) -> Iterator[Motif]:
    if turn.reply is None or turn.next is None or turn.next.after.is_checkmate():
        return

    board, capture = turn.after, turn.next.move
    attacker, front, back = capture.from_square, turn.reply.from_square, capture.to_square

    in_the_way = chess.between(attacker, back) & board.occupied
    if in_the_way != chess.BB_SQUARES[front] or board.color_at(back) != board.turn:
        return

    if worth(board, front) > worth(board, back) and is_en_prise(turn.next.before, back):
        motif = turn.motif(Theme.SKEWER, attacker, [front, back])
        yield replace(motif, already_there=front in turn.before.attacks(attacker))
