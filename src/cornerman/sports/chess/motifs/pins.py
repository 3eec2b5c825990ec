"""A piece cannot leave its line without exposing a greater one behind it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import chess

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.material import is_defended, worth
from cornerman.sports.chess.motifs.motif import Motif, Theme


class Pin(NamedTuple):
    pinner: chess.Square
    front: chess.Square
    back: chess.Square

    @property
    def line(self) -> chess.SquareSet:
        return chess.SquareSet.ray(self.pinner, self.back)


def pins(turn: Turn) -> Iterator[Motif]:
    """The pins that matter after this move. Most pins on a board do not."""
    for pin in _pins_by(turn.solver, turn.after):
        if turn.after.piece_type_at(pin.back) == chess.KING:
            matters = _stops_a_capture(pin, turn.after) or _stops_an_escape(pin, turn.after)
        else:
            matters = _wins_the_pinned_piece(pin, turn)

        if matters:
            motif = turn.motif(Theme.PIN, pin.pinner, [pin.front, pin.back])
            yield replace(motif, already_there=pin in _pins_by(turn.solver, turn.before))


def _pins_by(color: chess.Color, board: chess.Board) -> Iterator[Pin]:
    """Pins to the enemy's king, then to its queen."""
    enemies = chess.SquareSet(board.occupied_co[not color])

    for back in [*(enemies & board.kings), *(enemies & board.queens)]:
        for front in enemies:
            if worth(board, front) < worth(board, back):
                without_front = board.occupied & ~chess.BB_SQUARES[front]
                exposed_to = board.attackers(color, back, without_front)
                for pinner in exposed_to - board.attackers(color, back):
                    yield Pin(pinner, front, back)


def _stops_a_capture(pin: Pin, board: chess.Board) -> bool:
    """Whether the pinned piece could win material, were it free to move."""
    out_of_reach = (board.attacks(pin.front) & board.occupied_co[not board.turn]) - pin.line
    return any(
        worth(board, square) > worth(board, pin.front) or not is_defended(board, square)
        for square in out_of_reach
    )


def _stops_an_escape(pin: Pin, board: chess.Board) -> bool:
    """Whether the pinned piece is about to be lost, and would run if it could."""
    if worth(board, pin.pinner) < worth(board, pin.front):
        return True
    if is_defended(board, pin.front) or pin.pinner in board.attacks(pin.front):
        return False

    flights = board.generate_pseudo_legal_moves(from_mask=chess.BB_SQUARES[pin.front])
    return any(move.to_square not in pin.line for move in flights)


def _wins_the_pinned_piece(pin: Pin, turn: Turn) -> bool:
    """A piece pinned to the queen may still move, so the line has to show that it dared not."""
    board = turn.after
    if turn.reply is None or turn.next is None or board.is_check():
        return False

    queen_is_at_stake = worth(board, pin.pinner) < worth(board, pin.back)
    attacked_now = pin.front in board.attacks(turn.landing)
    stayed = turn.reply.from_square not in (pin.front, pin.back)
    taken = turn.next.takes_piece and turn.next.move.to_square == pin.front

    return queen_is_at_stake and attacked_now and stayed and taken
