"""What an engine line achieves: a mate, or material that stays won."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import chess
from chess.engine import Score

from cornerman.sports.chess.motifs import PIECE_VALUES, Motif, Theme, find_motifs
from cornerman.sports.chess.motifs.material import is_en_prise, material_lead
from cornerman.sports.chess.review.report import Idea, Play, Variation

HORIZON = 12
"""Plies of a line that are trusted. The tail of a search is its shallowest part."""

TACTIC_PLIES = 9
PAWN_TACTIC_PLIES = 4
"""A gain that takes longer is the fruit of a better position, not of a tactic."""

MOST_QUIET_MOVES = 2
"""Likewise one that needs more moves that are neither captures nor checks."""

LASTING_PLIES = 4
"""Material that is kept this long is won, whatever the line's shallow tail does with it."""

IDEA_PLIES = 5
"""A motif later than the third move is too far off to be the reason."""

_MATE_PATTERNS = (Theme.SMOTHERED_MATE, Theme.BACK_RANK_MATE)


@dataclass(frozen=True)
class _Rest:
    """A point in a line where the captures have paused."""

    plies: int
    gain: int
    quiet_moves: int = 0

    @property
    def is_tactic(self) -> bool:
        longest = PAWN_TACTIC_PLIES if self.gain == 1 and self.quiet_moves else TACTIC_PLIES + 1
        return self.plies <= longest and self.quiet_moves <= MOST_QUIET_MOVES


def assess(
    board: chess.Board, moves: Sequence[chess.Move], score: Score, *, in_reply: bool = False
) -> Play:
    """Assess `moves` for the side to move. `score` is the line's, from White's view.

    `in_reply` counts material from before the board's last move, so a recapture wins nothing.
    """
    mate = (score if board.turn == chess.WHITE else -score).mate()
    if mate is not None and mate > 0:
        return _mating(board, tuple(moves), mate)

    line = tuple(moves[:HORIZON])
    start = board.copy()
    counted = (start.pop(), *line) if in_reply else line
    lead_in = len(counted) - len(line)

    rest = _outcome(_rests(start, counted, board.turn, lead_in))
    plies = max(1, rest.plies - lead_in)
    won, given = _exchange(start, counted[: rest.plies], board.turn)
    motifs = find_motifs(board, line[:plies]) if rest.gain > 0 else []

    return Play(
        line=Variation.of(board, line),
        material=rest.gain,
        won=won,
        given=given,
        decided_in=plies if rest.gain > 0 else 1,
        idea=_idea([motif for motif in motifs if _explains(motif, won)]),
        motifs=tuple(motif.theme for motif in motifs),
    )


def _mating(board: chess.Board, moves: tuple[chess.Move, ...], mate: int) -> Play:
    motifs = find_motifs(board, moves)
    return Play(
        line=Variation.of(board, moves),
        mate_in=mate,
        decided_in=len(moves),
        idea=_idea([motif for motif in motifs if motif.theme in _MATE_PATTERNS]),
        motifs=tuple(motif.theme for motif in motifs),
    )


def _rests(
    start: chess.Board, moves: Sequence[chess.Move], side: chess.Color, lead_in: int
) -> list[_Rest]:
    board, lead = start.copy(stack=False), material_lead(start, side)
    rests, quiet_moves = [], 0

    for plies, move in enumerate(moves, 1):
        quiet_moves += board.turn == side and not _is_forcing(board, move)
        is_capture = board.is_capture(move)
        board.push(move)

        if plies < len(moves):
            is_over = not _is_forcing(board, moves[plies])
        else:
            is_over = not (is_capture and is_en_prise(board, move.to_square))

        if is_over and plies > lead_in:
            rests.append(_Rest(plies, material_lead(board, side) - lead, quiet_moves))

    return rests


def _is_forcing(board: chess.Board, move: chess.Move) -> bool:
    """A capture, a promotion, a check, or the answer to one."""
    is_violent = board.is_capture(move) or move.promotion is not None
    return is_violent or board.is_check() or board.gives_check(move)


def _outcome(rests: Sequence[_Rest]) -> _Rest:
    """The first point with the largest gain that lasts, or else an early loss that does.

    A gain lasts if at least half of it is kept: a piece is still won when a pawn is given back.
    """
    gains, losses = {}, []
    for rest in rests:
        later = [r.gain for r in rests if rest.plies <= r.plies <= rest.plies + LASTING_PLIES]
        if rest.is_tactic and min(later) > 0 and 2 * min(later) >= rest.gain:
            gains[rest] = min(later)
        if max(later) < 0 and (rest is rests[0] or rest.plies <= PAWN_TACTIC_PLIES):
            losses.append(rest)

    return max(gains, key=gains.__getitem__) if gains else next(iter(losses), _Rest(0, 0))


def _exchange(
    start: chess.Board, moves: Sequence[chess.Move], side: chess.Color
) -> tuple[tuple[chess.PieceType, ...], tuple[chess.PieceType, ...]]:
    """The pieces that `side` takes and loses, most valuable first, less those of equal value."""
    board = start.copy(stack=False)
    taken: dict[chess.Color, Counter[chess.PieceType]] = {side: Counter(), not side: Counter()}
    promoted = chess.SquareSet()

    for move in moves:
        if board.is_capture(move):
            # A queen that is taken as soon as it is made cost only a pawn.
            piece = None if move.to_square in promoted else board.piece_type_at(move.to_square)
            taken[board.turn][piece or chess.PAWN] += 1
        promoted &= ~chess.SquareSet([move.from_square, move.to_square])
        if move.promotion:
            promoted.add(move.to_square)
        board.push(move)

    won = sorted((taken[side] - taken[not side]).elements(), reverse=True)
    given = sorted((taken[not side] - taken[side]).elements(), reverse=True)
    for piece in list(won):
        if equal := next((p for p in given if PIECE_VALUES[p] == PIECE_VALUES[piece]), None):
            won.remove(piece)
            given.remove(equal)

    return tuple(won), tuple(given)


def _explains(motif: Motif, won: Sequence[chess.PieceType]) -> bool:
    """Whether the motif is the reason for the gain, and not something that merely occurs."""
    if motif.theme is Theme.PROMOTION:
        return True

    prizes = {PIECE_VALUES[piece] for piece in won}
    hits_the_prize = any(PIECE_VALUES[target] in prizes for target in motif.targets)
    is_check = motif.theme in (Theme.DISCOVERED_ATTACK, Theme.DOUBLE_CHECK) and (
        chess.KING in motif.targets
    )
    return motif.index < IDEA_PLIES and not motif.already_there and (hits_the_prize or is_check)


def _idea(motifs: Sequence[Motif]) -> Idea | None:
    if not motifs:
        return None

    first = motifs[0]
    squares = tuple(map(chess.square_name, first.squares))
    return Idea(theme=first.theme, index=first.index, targets=first.targets, squares=squares)
