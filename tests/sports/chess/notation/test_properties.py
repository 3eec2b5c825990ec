import contextlib
import io

import chess
import chess.pgn
from hypothesis import given, settings
from hypothesis import strategies as st

from cornerman.errors import CornermanError
from cornerman.sports.chess.notation import (
    find_notation,
    looks_like_games,
    read_fen,
    read_games,
    read_move,
    split_moves,
)

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

FRAGMENTS = [
    *("1.", "1...", "2.", "2…", "1. e4 e5", "e4", "e5", "d4", "Nf3", "Cf6", "nc6", "Re2", "bc4"),
    *("O-O", "--", "e8=Q", "(", ")", "(1. d4", "{", "}", "\\", ";", "%", "$1", "!?", "+-", "N"),
    *("1-0", "*", "½", "\n", "\n\n", '"', "[", "]", '[Event "a"]', '[White "', "[Result 1-0]"),
    *('[FEN "4k3/8/8/8/8/8/8/R3K3 b Q"]', '[Variant "960"]', "4k3/8/8/8/8/8/8/R3K3", "w", "```"),
    *("{[%eval #0] [%clk 0:00:01]}", "{ Blunder. d4 was best. }", "why not", "后"),
]
pieces = st.one_of(st.sampled_from(FRAGMENTS), st.sampled_from(FRAGMENTS), st.text(max_size=3))
messy_texts = st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(pieces, max_size=30))


@st.composite
def random_games(draw):
    chooser = draw(st.randoms(use_true_random=True))
    board = chess.Board.from_chess960_pos(draw(st.just(518) | st.integers(0, 959)))
    for _ply in range(draw(st.integers(0, 120))):
        if legal := list(board.legal_moves):
            board.push(chooser.choice(legal))

    game = chess.pgn.Game.from_board(board)
    game.headers["White"] = draw(st.text(st.characters(categories=["L", "P", "S"])))
    return game


def assert_reads_back(game):
    [again] = read_games(game.pgn)
    assert (again.game, again.repairs) == (game, ())

    plain = chess.pgn.read_game(io.StringIO(game.pgn))
    assert not plain.errors
    assert dict(plain.headers) == game.tags
    assert list(plain.mainline_moves()) == [ply.move for ply in game.plies]


@seeded
@given(messy_texts)
def test_any_text_gives_errors_or_games_that_read_back(text):
    looks_like_games(text)

    for number, reading in enumerate(read_games(text), start=1):
        assert reading.number == number
        assert (reading.game is None) != (reading.error is None)
        if reading.game:
            assert_reads_back(reading.game)


@seeded
@given(messy_texts)
def test_spans_are_in_order_and_never_overlap(message):
    position = 0
    for span in find_notation(message):
        assert position <= span.start < span.end <= len(message)
        assert span.kind != "move" or split_moves(message[span.start : span.end]).moves
        position = span.end


@seeded
@given(pieces | messy_texts)
def test_any_text_gives_a_sound_move_or_position_or_a_refusal(text):
    with contextlib.suppress(CornermanError):
        assert read_fen(text).is_valid()

    with contextlib.suppress(CornermanError):
        assert read_move(chess.Board(), text) in chess.Board().legal_moves


@settings(seeded, max_examples=50)
@given(random_games())
def test_what_python_chess_writes_is_read_exactly(written):
    [reading] = read_games(str(written))

    assert reading.game.white == (written.headers["White"] or "?")
    assert [ply.san for ply in reading.game.plies] == [node.san() for node in written.mainline()]
    assert_reads_back(reading.game)
