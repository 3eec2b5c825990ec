"""A piece steps aside and uncovers an attack by the one behind it."""

from collections.abc import Iterator

import chess

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.motif import Motif, Theme


def discoveries(turn: Turn) -> Iterator[Motif]:
    yield from _discovered_checks(turn)
    yield from _discovered_captures(turn)


def _discovered_checks(turn: Turn) -> Iterator[Motif]:
    king = turn.after.king(not turn.solver)
    checkers = turn.after.checkers()
    uncovered = [checker for checker in checkers if checker != turn.landing]
    if king is None or not uncovered:
        return

    theme = Theme.DOUBLE_CHECK if len(checkers) > 1 else Theme.DISCOVERED_ATTACK
    yield turn.motif(theme, uncovered[0], [king])


def _discovered_captures(turn: Turn) -> Iterator[Motif]:
    """Lines open all the time, so an attack counts only when the next move carries it out."""
    if turn.reply is None or turn.next is None or turn.before.is_castling(turn.move):
        return

    attacker, target = turn.next.move.from_square, turn.next.move.to_square
    uncovered = (
        attacker != turn.landing
        and turn.move.from_square in chess.SquareSet.between(attacker, target)
        and target in turn.after.attacks(attacker)
    )
    taken_where_it_stood = turn.next.before.color_at(target) == (
        not turn.solver
    ) and turn.next.before.piece_at(target) == turn.after.piece_at(target)

    if uncovered and taken_where_it_stood:
        yield turn.motif(Theme.DISCOVERED_ATTACK, attacker, [target])
