import pytest
from sample_games import BACK_RANK

from cornerman import ToolError


def test_motifs_are_named_as_lichess_names_them(app):
    tagged = app.call("chess_tag_motifs", fen=BACK_RANK, moves=["a1a8"])

    assert {"backRankMate", "mateIn1"} <= set(tagged.motifs)


@pytest.mark.parametrize(
    ("fen", "moves", "code"),
    [(BACK_RANK, ["a1b8"], "illegal_move"), ("8/8/8/8/8/8/8/K7 w", ["a1a2"], "invalid_position")],
)
def test_a_bad_line_or_position_is_refused(app, fen, moves, code):
    with pytest.raises(ToolError) as failure:
        app.call("chess_tag_motifs", fen=fen, moves=moves)

    assert failure.value.code == code


@pytest.mark.usefixtures("stockfish")
def test_a_move_is_judged_beside_the_top_three_lines(app):
    analysis = app.call("chess_analyse_position", fen=BACK_RANK, move="Kf1")

    assert len(analysis.lines) == 3
    assert (analysis.lines[0].play.line.san, analysis.lines[0].eval.mate) == (("Ra8#",), 1)
    assert analysis.verdict.cause == "misses_mate"


@pytest.mark.usefixtures("stockfish")
def test_a_finished_position_has_an_ending_and_no_lines(app):
    analysis = app.call("chess_analyse_position", fen=BACK_RANK, after=["Ra8"])

    assert (analysis.ending, analysis.lines) == ("checkmate", [])
