"""How far the two armies have advanced into each other, by Lichess's measure."""

import chess

_CORNER_BLOCK = chess.BB_A1 | chess.BB_B1 | chess.BB_A2 | chess.BB_B2


def _block_scores(y: int) -> dict[tuple[int, int], int]:
    """The score of a 2×2 block whose lower rank is `y`, by its count of (white, black) men."""
    return {
        (0, 1): 1 + y,
        (0, 2): 8 - y if y < 6 else 0,
        (0, 3): 10 - y if y < 7 else 0,
        (0, 4): 10 - y if y < 7 else 0,
        (1, 0): 9 - y,
        (1, 1): 5 + abs(4 - y),
        (1, 2): 11 - y,
        (1, 3): 12 - y,
        (2, 0): y if y > 2 else 0,
        (2, 1): 3 + y,
        (2, 2): 7,
        (3, 0): 2 + y if y > 1 else 0,
        (3, 1): 4 + y,
        (4, 0): 2 + y if y > 1 else 0,
    }


_BLOCKS = [
    (_CORNER_BLOCK << chess.square(file, rank), _block_scores(rank + 1))
    for rank in range(7)
    for file in range(7)
]


def mixedness(board: chess.Board) -> int:
    white, black = board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK]
    return sum(
        scores.get(((white & block).bit_count(), (black & block).bit_count()), 0)
        for block, scores in _BLOCKS
    )
