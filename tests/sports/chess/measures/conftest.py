import json
from types import SimpleNamespace

import chess
import pytest
from chess.engine import Cp, Mate, MateGiven

from cornerman.sports.chess.measures import START_SCORE


@pytest.fixture(scope="session")
def play():
    def positions(moves, fen=chess.STARTING_FEN):
        board = chess.Board(fen)
        boards = [board.copy(stack=False)]
        for san in moves.split():
            board.push_san(san)
            boards.append(board.copy(stack=False))
        return boards

    return positions


@pytest.fixture(scope="session")
def lichess_games(corpus, play):
    lines = (corpus / "chess/lichess/one_player.ndjson").read_text(encoding="utf-8").splitlines()
    exports = [json.loads(line) for line in lines]
    return [SimpleNamespace(export=export, boards=play(export["moves"])) for export in exports]


@pytest.fixture(scope="session")
def analysed_games(lichess_games):
    return [
        SimpleNamespace(export=game.export, boards=game.boards, scores=scores_of(game))
        for game in lichess_games
        if "analysis" in game.export
    ]


@pytest.fixture(scope="session")
def analysed_sides(analysed_games):
    """Each side of each analysed game, with the figures that Lichess gave it."""
    return [
        (game, color, game.export["players"][chess.COLOR_NAMES[color]]["analysis"])
        for game in analysed_games
        for color in chess.COLORS
    ]


def scores_of(game):
    scores = [START_SCORE]
    for entry in game.export["analysis"]:
        scores.append(Cp(entry["eval"]) if "eval" in entry else Mate(entry["mate"]))

    last = game.boards[-1]
    if last.is_checkmate():
        scores.append(Mate(0) if last.turn == chess.WHITE else MateGiven)
    return scores
