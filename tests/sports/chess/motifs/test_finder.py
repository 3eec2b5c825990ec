import csv
import random

import chess
import pytest

from cornerman.sports.chess.motifs import Theme, find_motifs

EXTRA_THEMES = {"mate", "mateIn4", "mateIn5", "smotheredMate", "doubleCheck"}
CORE_THEMES = set(Theme) - EXTRA_THEMES


def random_line(board, rng, length):
    board = board.copy()
    while len(board.move_stack) < length and (legal := list(board.legal_moves)):
        castles = [move for move in legal if board.is_castling(move)]
        board.push(rng.choice(castles or legal))
    return board.move_stack


def test_an_empty_line_has_no_motifs():
    assert find_motifs(chess.Board(), []) == []


def test_the_board_is_left_as_it_was():
    board = chess.Board()
    board.push_san("e4")

    find_motifs(board, [chess.Move.from_uci("e7e5")])

    assert (board.ply(), len(board.move_stack)) == (1, 1)


@pytest.mark.parametrize("seed", range(20))
def test_motifs_describe_the_position_in_any_legal_line(seed):
    rng = random.Random(seed)
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if seed % 2 else chess.Board()
    game = random_line(board, rng, 160)

    for start, played in enumerate(game):
        line = game[start : start + rng.randrange(1, 7)]
        for motif in find_motifs(board, line):
            position = board.copy(stack=False)
            shown_after = motif.theme != Theme.HANGING_PIECE
            for move in line[: motif.index + shown_after]:
                position.push(move)

            enemies = [chess.Piece(target, not board.turn) for target in motif.targets]
            assert [position.piece_at(square) for square in motif.squares] == enemies
            assert motif.index % 2 == 0

        board.push(played)


@pytest.mark.parametrize("name", ["a.csv", "b.csv"])
def test_themes_agree_with_lichess_puzzles(corpus, name):
    found = tagged = agreed = 0
    with (corpus / "chess/puzzles" / name).open(encoding="utf-8", newline="") as file:
        for puzzle in csv.DictReader(file):
            opponents_move, *solution = map(chess.Move.from_uci, puzzle["Moves"].split())
            board = chess.Board(puzzle["FEN"])
            board.push(opponents_move)
            board.clear_stack()

            ours = {motif.theme for motif in find_motifs(board, solution)} & CORE_THEMES
            lichess = set(puzzle["Themes"].split()) & CORE_THEMES
            found += len(ours)
            tagged += len(lichess)
            agreed += len(ours & lichess)

    assert agreed / found >= 0.90
    assert agreed / tagged >= 0.85
