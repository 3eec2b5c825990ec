import asyncio
import io
import platform
import sys
import zipfile

import pytest

from cornerman.errors import CornermanError
from cornerman.sports.chess.engine import find_stockfish, install_stockfish
from cornerman.sports.chess.engine.install import release

pytestmark = pytest.mark.anyio


def left_in(home):
    return sorted(path.name for path in (home / "engines").iterdir() if path.suffix != ".lock")


async def failure_to_install(home):
    with pytest.raises(CornermanError) as caught:
        await install_stockfish(home)

    assert caught.value.code == "engine_unavailable"
    assert left_in(home) == []
    return caught.value


@pytest.fixture
def apt(programs, tmp_path):
    """Puts an apt on the PATH whose package is a plain tar file."""
    programs.write(at="package/usr/games/stockfish")
    programs.write("exit 1", at="package/usr/share/menu/stockfish")
    pack = f"tar -cf stockfish_1_all.deb -C '{tmp_path}/package' ./usr/share ./usr/games"

    def set_up(update="true", download=pack):
        programs.write('cat "$2"', at="bin/dpkg-deb")
        programs.write(
            f'case "$*" in\n'
            f"*Dir::State::Lists=*Dir::Cache=*NoLocking=1*update) {update} ;;\n"
            f'*Dir::State::Lists=*Dir::Cache=*NoLocking=1*"download stockfish") {download} ;;\n'
            f"esac",
            at="bin/apt-get",
        )

    return set_up


@pytest.mark.parametrize("update", ["true", "exit 100"])
async def test_apt_is_preferred_even_with_a_broken_source(apt, server, home, update):
    apt(update=update)

    binary = await install_stockfish(home)

    assert find_stockfish(None, home) == binary
    assert left_in(home) == ["stockfish"]
    assert server.downloads == 0


@pytest.mark.parametrize("download", ["exit 100", "true", "echo junk > stockfish_1_all.deb"])
async def test_the_release_is_the_fallback_when_apt_fails(apt, server, home, download):
    apt(download=download)

    await install_stockfish(home)

    assert server.downloads == 1


async def test_the_release_is_the_fallback_when_the_package_does_not_run(
    apt, server, programs, home
):
    apt()
    programs.write("exit 127", at="package/usr/games/stockfish")

    await install_stockfish(home)

    assert server.downloads == 1


async def test_a_download_reports_its_progress(server, home):
    reports = []

    await install_stockfish(home, lambda *report: reports.append(report))

    size = len(server.body)
    assert reports == [
        ("Downloading Stockfish…", 0, size),
        ("Downloading Stockfish…", size, size),
        ("Checking that Stockfish runs on this computer…", None, None),
    ]


async def test_windows_gets_an_exe_from_a_zip(server, programs, home, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("stockfish/README.md", "Hello")
        archive.writestr("stockfish/stockfish-test.exe", programs.text())
    server.publish(packed.getvalue(), "stockfish-test.zip")

    await install_stockfish(home)

    assert left_in(home) == ["stockfish.exe"]


async def test_paths_and_links_in_an_archive_are_not_followed(
    server, programs, stockfish, home, tmp_path
):
    server.publish_tar(
        {"../stray": "", f"{tmp_path}/stray": "", "../../stockfish-test": programs.text()},
        links=[("stockfish/stockfish-test", stockfish)],
    )

    binary = await install_stockfish(home)

    assert binary.read_text() == programs.text()
    assert [path.name for path in home.iterdir()] == ["engines"]
    assert not list(tmp_path.rglob("stray"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda server: setattr(server, "body", None), "404"),
        (lambda server: setattr(server, "body", server.body[:-1]), "checksum"),
        (lambda server: setattr(server, "body", server.body * 2), "larger"),
        (lambda server: server.publish(b"<html>"), "damaged"),
        (lambda server: server.publish_tar({"README.md": ""}), "holds no"),
        (lambda server: server.publish_tar({"stockfish-test": "#!/bin/sh\nexit 9"}), "code 9"),
        (lambda server: release.BUILDS.clear(), "no official build"),
    ],
)
async def test_a_bad_download_installs_nothing(server, home, spoil, cause):
    spoil(server)

    error = await failure_to_install(home)

    assert cause in error.context["causes"]["release"]


async def test_a_stalled_download_is_given_up_on(server, home, monkeypatch):
    monkeypatch.setattr(release, "STALL_SECONDS", 0.1)
    server.flowing.clear()

    error = await failure_to_install(home)

    assert "Timeout" in error.context["causes"]["release"]


@pytest.mark.parametrize(
    ("system", "tool", "advice"),
    [
        ("Linux", "apt-get", "sudo apt install stockfish"),
        ("Linux", "dnf", "sudo dnf install stockfish"),
        ("Darwin", "brew", "brew install stockfish"),
        ("Windows", "winget", "stockfishchess.org/download"),
    ],
)
async def test_failure_is_one_line_on_what_to_install_here(
    programs, home, monkeypatch, system, tool, advice
):
    monkeypatch.setattr(platform, "system", lambda: system)
    programs.write("exit 1", at=f"bin/{tool}")

    [line] = str(await failure_to_install(home)).splitlines()

    assert advice in line
    assert "CORNERMAN_STOCKFISH" in line


async def test_a_home_that_cannot_be_written_is_named(home):
    home.write_text("a file")

    with pytest.raises(CornermanError, match="could not save") as caught:
        await install_stockfish(home)

    assert str(home) in caught.value.message


async def test_cancelling_ends_apt_and_its_children(apt, programs, home, eventually):
    apt(update=programs.sleeper())
    install = asyncio.create_task(install_stockfish(home))
    await eventually(lambda: len(programs.alive) == 2)

    install.cancel()
    await asyncio.wait([install])

    assert install.cancelled()
    assert left_in(home) == []
    await eventually(lambda: not programs.alive)


async def test_cancelling_a_download_frees_the_next_install(server, home, eventually):
    server.flowing.clear()
    install = asyncio.create_task(install_stockfish(home))
    await eventually(lambda: server.downloads)

    install.cancel()
    await asyncio.wait([install])
    assert left_in(home) == []

    server.flowing.set()
    assert await install_stockfish(home)


async def test_two_installs_at_once_download_once(server, home):
    first, second = await asyncio.gather(install_stockfish(home), install_stockfish(home))

    assert first == second
    assert server.downloads == 1


async def test_an_install_waits_for_another_process_and_takes_over_if_that_is_killed(
    server, home, eventually
):
    script = (
        "import asyncio, pathlib, sys\n"
        "from cornerman.sports.chess.engine.install import install_stockfish, release\n"
        "from cornerman.sports.chess.engine.install.release import Build\n"
        f"release.RELEASE_URL, release.BUILDS = {release.RELEASE_URL!r}, {release.BUILDS!r}\n"
        "asyncio.run(install_stockfish(pathlib.Path(sys.argv[1])))"
    )
    reports = []
    server.flowing.clear()
    other = await asyncio.create_subprocess_exec(sys.executable, "-c", script, home)
    try:
        await eventually(lambda: server.downloads)
        ours = asyncio.create_task(install_stockfish(home, lambda *report: reports.append(report)))
        await eventually(lambda: reports)
        assert find_stockfish(None, home) is None
    finally:
        other.kill()
        await other.wait()

    server.flowing.set()
    await ours

    assert reports[0][0].startswith("Waiting")
    assert left_in(home) == ["stockfish"]


async def test_the_pool_installs_on_first_need_only(pool, server):
    assert (await pool(None).prepare()).startswith("Stockfish")
    assert (await pool(None).prepare()).startswith("Stockfish")
    assert server.downloads == 1


async def test_the_pool_replaces_our_own_copy_when_it_no_longer_runs(pool, server, programs):
    programs.write("exit 1", at="home/engines/stockfish")

    assert (await pool(None).prepare()).startswith("Stockfish")
