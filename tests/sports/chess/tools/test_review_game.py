import json
import os

import pytest
from sample_games import BACK_RANK, FORKED, MATED, WITH_EVALS

from cornerman import Cornerman, ToolError

pytestmark = pytest.mark.usefixtures("stockfish")

KINGS_ON_B = "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1"


def labelled(review):
    return {(move.ply, move.san): move.label for move in review.moves if move.label}


def test_a_game_is_judged_by_the_engine(app):
    review = app.call("chess_review_game", pgn=MATED)

    assert labelled(review)[6, "Nf6"] == "blunder"
    assert review.white.accuracy > review.black.accuracy
    assert 0 < review.black.dqm < 0.5
    assert (review.white.dqm, review.white.decisions) == (None, 0)
    assert review.opening.startswith("King's Pawn Game")
    assert review.black.moments[0].refutation.motifs == ("mateIn1", "mate")


def test_the_same_game_gets_the_same_review_on_any_number_of_cores(home, monkeypatch):
    def review(cores):
        monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
        with Cornerman(home) as app:
            return app.call("chess_review_game", pgn=FORKED)

    assert review(1) == review(3)


def test_stored_evals_are_used_unless_fresh_is_asked(app):
    stored = app.call("chess_review_game", pgn=WITH_EVALS)
    fresh = app.call("chess_review_game", pgn=WITH_EVALS, fresh=True)

    assert [move.eval.cp for move in stored.moves] == [20, 20, 20, 900, 900]
    assert (stored.black.acpl, stored.stored_evals, fresh.stored_evals) == (440, 5, 0)
    assert labelled(stored) == labelled(fresh) == {(4, "Qh4"): "blunder"}


def test_the_engines_own_first_choice_gets_no_label(app):
    misleading = WITH_EVALS.replace("Nxh4 { [%eval 9.0]", "Nxh4 { [%eval 1.0]")

    assert (5, "Nxh4") not in labelled(app.call("chess_review_game", pgn=misleading))


def test_without_an_engine_stored_evals_still_give_the_figures(home):
    with Cornerman(home, stockfish=home / "gone") as app:
        review = app.call("chess_review_game", pgn=WITH_EVALS)
        with pytest.raises(ToolError, match="gone") as failure:
            app.call("chess_review_game", pgn=MATED)

    assert (review.engine, review.black.acpl) == (None, 440)
    assert "gone" in review.notes[0]
    assert failure.value.code == "engine_unavailable"


@pytest.mark.parametrize(
    ("pgn", "first_move"),
    [
        (f'[FEN "{BACK_RANK.replace(" w ", " b ")}"]\n\n1... Kh8 2. Ra8#', (1, "black", "Kh8")),
        (
            f'[Variant "Chess960"]\n[FEN "{KINGS_ON_B}"]\n\n1. O-O O-O-O',
            (1, "white", "O-O"),
        ),
        ("1. e4 -- 2. d4 d5", (1, "white", "e4")),
        ("1. Sf3", (1, "white", "Nf3")),
    ],
)
def test_unusual_games_are_reviewed(app, pgn, first_move):
    move = app.call("chess_review_game", pgn=pgn).moves[0]

    assert (move.number, move.side, move.san) == first_move


@pytest.mark.parametrize(
    ("parameters", "code"),
    [
        ({}, "invalid_parameters"),
        ({"pgn": MATED, "game_id": "x"}, "invalid_parameters"),
        ({"game_id": "x"}, "not_found"),
        ({"pgn": MATED, "game_number": 2}, "not_found"),
        ({"pgn": "hello there"}, "no_game"),
        ({"pgn": '[White "Ana"]\n\n*'}, "no_moves"),
        ({"pgn": "1. e4 e5 2. Ke3"}, "illegal_move"),
        ({"pgn": '[Variant "Atomic"]\n\n1. e4'}, "unsupported_variant"),
    ],
)
def test_what_cannot_be_reviewed_has_its_own_error(app, parameters, code):
    with pytest.raises(ToolError) as failure:
        app.call("chess_review_game", **parameters)

    assert failure.value.code == code


def test_from_lichess_evals_every_figure_and_label_is_lichess_own(home, corpus):
    lines = (corpus / "chess/lichess/one_player.ndjson").read_text().splitlines()
    analysed = [line for line in lines if "analysis" in json.loads(line)]
    assert len(analysed) == 80

    # With no engine, so that only the stored evals can be behind the figures.
    with Cornerman(home, stockfish=home / "none") as app:
        for line in analysed:
            review, theirs = app.call("chess_review_game", pgn=line), json.loads(line)

            for side in ("white", "black"):
                ours = review.side(side)
                figures = {"accuracy": round(ours.accuracy), "acpl": ours.acpl, **ours.labels}
                assert figures == theirs["players"][side]["analysis"], theirs["id"]
