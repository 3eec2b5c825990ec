"""Which side the user had. When that is in doubt, GM asks."""

import re

from cornerman.crew import Turn
from cornerman.language import _
from cornerman.sports.chess.coaches.subject import Asked, Subject
from cornerman.sports.chess.game import Game
from cornerman.sports.chess.review.report import Side, other
from cornerman.sports.chess.wording.figures import player
from cornerman.stream import Choice

_WINNERS: dict[str, Side] = {"1-0": "white", "0-1": "black"}


def users_side(turn: Turn, asked: Asked, subject: Subject) -> Side:
    side = asked.color or subject.color or _by_result(asked, subject.game)
    if side is None:
        choices = [_choice("white", subject.game.white), _choice("black", subject.game.black)]
        turn.ask("color", _("Which side were you?"), choices)
    return side


def _by_result(asked: Asked, game: Game) -> Side | None:
    """From "I won" or "I lost", if the game had a winner."""
    winner = _WINNERS.get(game.result)
    if winner is None or asked.result is None:
        return None
    return winner if asked.result == "won" else other(winner)


def _choice(side: Side, name: str) -> Choice:
    parts = re.findall(r"[^\W\d_]{2,}", name)
    return Choice(value=side, label=player(name, side), aliases=(name, *parts, side[0]))
