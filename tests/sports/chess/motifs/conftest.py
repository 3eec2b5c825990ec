import chess
import pytest

from cornerman.sports.chess.motifs import find_motifs


@pytest.fixture
def motifs():
    """The motifs of a line in SAN, by theme. `history` is played first and stays on the board."""

    def find(fen, line, history=""):
        board = chess.Board(fen)
        for san in history.split():
            board.push_san(san)

        scratch = board.copy()
        moves = [scratch.push_san(san) for san in line.split()]
        return {motif.theme: motif for motif in find_motifs(board, moves)}

    return find
