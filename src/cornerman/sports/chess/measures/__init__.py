"""How well a game was played, by Lichess's rules where it has one.

Scores are from White's view. A sequence of `scores` or `boards` has one item for each position, the
start included, so move `i` leads from item `i` to item `i + 1`. `first` is the side to move first.
"""

from cornerman.sports.chess.measures.accuracy import game_accuracy, move_accuracies, move_accuracy
from cornerman.sports.chess.measures.centipawn_loss import acpl
from cornerman.sports.chess.measures.decision_quality import DecisionQuality, dqm
from cornerman.sports.chess.measures.labels import Label, label_move
from cornerman.sports.chess.measures.phases import Division, Phase, divide
from cornerman.sports.chess.measures.winning_chances import START_SCORE, chances, win_percent

__all__ = [
    "START_SCORE",
    "DecisionQuality",
    "Division",
    "Label",
    "Phase",
    "acpl",
    "chances",
    "divide",
    "dqm",
    "game_accuracy",
    "label_move",
    "move_accuracies",
    "move_accuracy",
    "win_percent",
]
