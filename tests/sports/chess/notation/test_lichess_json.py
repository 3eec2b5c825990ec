import json

import pytest
from chess.engine import Cp, Mate

from cornerman.sports.chess.notation import looks_like_games, read_games

VERDICT = {"name": "Blunder", "comment": "Checkmate is now unavoidable. Nc3 was best."}
GAME = {
    "id": "abcd1234",
    "rated": True,
    "variant": "standard",
    "perf": "blitz",
    "createdAt": 86_400_000,
    "status": "mate",
    "winner": "black",
    "players": {
        "white": {"user": {"name": "Ann"}, "rating": 1500, "ratingDiff": -5},
        "black": {"aiLevel": 3},
    },
    "clock": {"initial": 180, "increment": 2},
    "moves": "f3 e5 g4 Qh4#",
    "clocks": [18003, 18003, 17550, 17999, 17000],
    "analysis": [
        {"eval": -60},
        {"eval": -55, "variation": "d5 d4"},
        {"mate": -1, "variation": "Nc3 Nc6", "judgment": VERDICT},
    ],
}
LINE = json.dumps(GAME)


def read(**changes):
    [reading] = read_games(json.dumps(GAME | changes))
    return reading


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"# Exported\n{LINE}\n{LINE}\n", 2),
        (json.dumps([GAME] * 3), 3),
        (json.dumps(GAME, indent=2), 1),
    ],
)
def test_lines_arrays_and_single_objects_are_read(text, count):
    assert looks_like_games(text)
    assert [reading.game.white for reading in read_games(text)] == ["Ann"] * count


def test_the_tags_are_those_of_the_pgn_export():
    assert read().game.tags == {
        "Event": "rated blitz game",
        "Site": "https://lichess.org/abcd1234",
        "Date": "1970.01.02",
        "Round": "-",
        "White": "Ann",
        "Black": "lichess AI level 3",
        "Result": "0-1",
        "GameId": "abcd1234",
        "UTCDate": "1970.01.02",
        "UTCTime": "00:00:00",
        "WhiteElo": "1500",
        "BlackElo": "?",
        "WhiteRatingDiff": "-5",
        "Variant": "Standard",
        "TimeControl": "180+2",
        "ECO": "?",
        "Termination": "Normal",
        "Annotator": "lichess.org",
    }


def test_evals_clocks_and_judged_lines_reach_the_plies():
    plies = read().game.plies

    assert [ply.score for ply in plies] == [Cp(-60), Cp(-55), Mate(-1), None]
    assert [ply.clock for ply in plies] == pytest.approx([180.03, 180.03, 175.5, 179.99])
    assert [len(ply.better_line) for ply in plies] == [0, 0, 2, 0]


@pytest.mark.parametrize(("status", "result"), [("stalemate", "1/2-1/2"), ("aborted", "*")])
def test_no_winner_is_a_draw_only_if_the_game_finished(status, result):
    assert read(winner=None, status=status, moves="").game.result == result


def test_other_variants_are_named():
    assert "King of the Hill" in read(variant="kingOfTheHill").error.message


def test_junk_among_the_moves_is_reported():
    assert read(moves="f3 {oops e5").error.context["move"] == "{oops"


@pytest.mark.parametrize(
    "text", [f"{LINE}\n{LINE[:90]}\n{LINE}", f"[{LINE},{LINE[:90]},{LINE}", f"[{LINE},7,{LINE}]"]
)
def test_a_damaged_game_does_not_stop_the_rest(text):
    codes = [reading.error and reading.error.code for reading in read_games(text)]

    assert codes == [None, "damaged_record", None]
