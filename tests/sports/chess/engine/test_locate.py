import platform
from pathlib import Path

import pytest

from cornerman.errors import CornermanError
from cornerman.sports.chess.engine import find_stockfish, locate


def test_the_setting_comes_first_then_the_path_our_install_and_the_usual_folders(
    programs, home, tmp_path, monkeypatch
):
    monkeypatch.setattr(locate, "UNIX_FOLDERS", (str(tmp_path / "games"),))
    configured = programs.write(at="mine")
    places = ("bin/stockfish", "home/engines/stockfish", "games/stockfish")
    others = [programs.write(at=place) for place in places]

    assert find_stockfish(configured, home) == configured
    for expected in others:
        assert find_stockfish(None, home) == expected
        expected.unlink()
    assert find_stockfish(None, home) is None


def test_windows_finds_a_release_unpacked_in_program_files(programs, home, tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path / "Programs"))
    binary = programs.write(at="Programs/Stockfish/stockfish/stockfish-windows-x86-64.exe")

    assert find_stockfish(None, home) == binary


@pytest.mark.parametrize(
    ("setting", "place"),
    [("fish", "bin/fish"), ("./fish", "fish"), ("a/fish", "a/fish"), ("~/a/fish", "a/fish")],
)
def test_the_setting_may_be_a_command_name_or_a_relative_path(
    setting, place, programs, home, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    binary = programs.write(at=place)

    assert find_stockfish(Path(setting), home) == binary


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("nowhere/stockfish", "not found"),
        ("fish", "not found"),
        ("~nobody-at-all/fish", "not found"),
        ("notes.txt", "not an executable"),
        ("bin", "not an executable"),
    ],
)
def test_a_wrong_setting_is_named_and_never_replaced(
    setting, reason, programs, home, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    programs.write(at="bin/stockfish")
    (tmp_path / "notes.txt").touch()

    with pytest.raises(CornermanError, match=reason) as caught:
        find_stockfish(Path(setting), home)

    assert caught.value.code == "engine_unavailable"
    assert setting in caught.value.message
