"""What an evaluation is worth in results."""

import math

from chess.engine import Cp, Score

# Lichess's value for the standard starting position.
START_SCORE = Cp(15)

# Lichess treats any lead beyond ten pawns, and any forced mate, as the same won game.
CEILING_CP = 1000

# The slope of Lichess's curve from centipawns to results.
CHANCES_PER_CP = 0.00368208


def chances(cp: float) -> float:
    """Winning chances, from -1 (lost) to 1 (won)."""
    # The logistic curve 2 / (1 + e^-x) - 1, in a form that cannot overflow.
    return math.tanh(CHANCES_PER_CP * cp / 2)


def capped_cp(score: Score) -> int:
    """Centipawns within the ceiling. A mate, forced or on the board, is at the ceiling."""
    cp = score.score()
    if cp is None:
        return CEILING_CP if score > Cp(0) else -CEILING_CP

    return max(-CEILING_CP, min(cp, CEILING_CP))


def win_percent(score: Score) -> float:
    """Win%, from 0 to 100, for the side whose view `score` takes."""
    return 50 + 50 * chances(capped_cp(score))
