import pytest

from cornerman import CornermanError
from cornerman.settings import Settings


def configure(home, text):
    home.mkdir()
    (home / "config.toml").write_text(text)


def test_flags_beat_variables_which_beat_the_file(home, monkeypatch):
    configure(home, 'language = "es"\ncoach_timeout = 5\ntimezone = "Asia/Shanghai"')
    monkeypatch.setenv("CORNERMAN_COACH_TIMEOUT", "7")

    settings = Settings.load(language="zh", stockfish=None)

    assert (settings.language, settings.coach_timeout) == ("zh", 7)
    assert settings.timezone.key == "Asia/Shanghai"


@pytest.mark.parametrize(
    ("text", "cause"),
    [('timezone = "Mars/Olympus"', "“timezone”"), ("colour = 1", "“colour”"), ("=", "config.toml")],
)
def test_a_bad_setting_is_named(home, text, cause):
    configure(home, text)

    with pytest.raises(CornermanError, match=cause):
        Settings.load()
