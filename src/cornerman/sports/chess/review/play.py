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
"""A gain that takes longer is the fruit of a better position, not of a tactic."""

IDEA_PLIES = 5
"""A motif later than the third move is too far off to be the reason."""

_MATE_PATTERNS = (Theme.SMOTHERED_MATE, Theme.BACK_RANK_MATE)


@dataclass(frozen=True)
class _Rest:
    """A point in a line where the captures have paused."""

    plies: int
    gain: int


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
        decided_in=plies,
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
    rests = []

    for plies, move in enumerate(moves, 1):
        board.push(move)
        if plies < len(moves):
            reply = moves[plies]
            is_quiet = not (board.is_capture(reply) or reply.promotion or board.is_check())
            is_quiet = is_quiet and not board.gives_check(reply)
        else:
            is_quiet = not is_en_prise(board, move.to_square) if _landed(board, move) else True

        if is_quiet and plies > lead_in:
            rests.append(_Rest(plies, material_lead(board, side) - lead))

    return rests


def _landed(board: chess.Board, move: chess.Move) -> bool:
    """False after Chess960 castling, which may leave its target square empty."""
    return board.piece_at(move.to_square) is not None


def _outcome(rests: Sequence[_Rest]) -> _Rest:
    """The first point with the largest gain that is never given back, or else the lasting loss."""
    early = [rest for rest in rests if rest.plies <= TACTIC_PLIES + 1]
    kept = [
        rest for rest in early if all(r.gain >= rest.gain for r in rests if r.plies > rest.plies)
    ]
    if kept and (best := max(kept, key=lambda rest: rest.gain)).gain >= 0:
        return best

    return _Rest(rests[-1].plies, min(0, rests[-1].gain)) if rests else _Rest(0, 0)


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
