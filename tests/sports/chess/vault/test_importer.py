from dataclasses import replace

import pytest
from sample_games import FORKED, MATED

from cornerman import Cornerman, CornermanError
from cornerman.sports.chess.sport import CHESS
from cornerman.sports.chess.vault.importer import GAMES


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "export.txt"
    games = [MATED, '[Variant "Atomic"]\n\n1. e4 *', FORKED, '[White "C"]\n\n1. Cf3 Cf6 *', MATED]
    path.write_text("\n\n".join(games), encoding="utf-16")
    return path


def test_every_record_is_accounted_for(app, file):
    report = app.import_file(file)

    assert (report.added, report.duplicates) == (3, 1)
    assert [remark.where for remark in report.repaired] == ["game 4"]
    assert [(each.where, "Atomic" in each.reason) for each in report.skipped] == [("game 2", True)]


def test_importing_twice_adds_nothing(app, file):
    app.import_file(file)

    assert app.import_file(file).added == 0
    assert app.call("chess_list_games").total == 3


@pytest.mark.usefixtures("stockfish")
def test_an_imported_game_is_reviewed_by_its_id(app, file):
    app.import_file(file)
    game = next(game for game in app.call("chess_list_games").games if game.result == "1-0")

    review = app.call("chess_review_game", game_id=game.id)

    assert [move.san for move in review.moves] == game.moves


def test_an_import_that_breaks_off_shows_nothing_and_can_be_repeated(home, file):
    async def break_off(job):
        await GAMES.run(job)
        raise CornermanError("power_cut", "The lights went out.")

    with Cornerman(home, sports=[replace(CHESS, importers=[replace(GAMES, run=break_off)])]) as app:
        with pytest.raises(CornermanError, match="lights"):
            app.import_file(file)
        listed = app.call("chess_list_games")

    assert (listed.total, listed.not_found) == (0, "Not found: nothing is stored yet.")
    with Cornerman(home) as app:
        assert app.import_file(file).added == 3


def test_the_format_is_found_from_the_bytes_not_the_name(app, tmp_path):
    (tmp_path / "games.pgn").write_text("date,score\n2026-01-01,60\n")

    with pytest.raises(CornermanError, match=r"games\.pgn is not in a format"):
        app.import_file(tmp_path / "games.pgn")
