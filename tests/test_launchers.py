"""The Linux and Mac launchers, from the archive, on a computer with neither uv nor Python.

The uv that they download is real, except that `pip install` lends the tests' own libraries.
"""

import platform
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import tarfile
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

from launchers.pack import PROJECT, pack
from launchers.start import free_port
from sequence_game.parallel import kill_process_tree
from tests.support.downloads import Downloads
from tests.support.server import until

pytestmark = pytest.mark.skipif(
    sys.platform != "linux"
    or sys.version_info >= (3, 14)
    or not (shutil.which("uv") and shutil.which("curl")),
    reason="needs Linux, uv, curl and a Python that the launchers would choose",
)

COMMANDS = "curl dirname getconf gzip mkdir mktemp mv rm sh tar uname"
UV = """
[ "$1" = pip ] || exec "{uv}" "$@"
echo "$@" >>"$HOME/installs"
[ ! -e "$HOME/offline" ] || exit 2
cd "${{4%/bin/python}}"/lib/*/site-packages
echo "import site; site.addsitedir('{libraries}')" >lent.pth
"""


def script(path, text):
    path.unlink(missing_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


class Computer:
    def __init__(self, folder, downloads):
        self.home, self.bin, self.downloads = folder / "Zoë & Al's", folder / "bin", downloads
        self.home.mkdir()
        self.bin.mkdir()
        for command in COMMANDS.split():
            (self.bin / command).symlink_to(shutil.which(command))
        browser = script(self.bin / "browser", 'echo "$1" >>"$HOME/opened"')
        self.variables = {"HOME": str(self.home), "PATH": str(self.bin), "BROWSER": str(browser)}
        self.variables |= downloads.variables() | {"SEQUENCE_NO_WARM_UP": "1", "SEQUENCE_PORT": "0"}

    def lines(self, name):
        return (self.home / name).read_text().splitlines() if (self.home / name).exists() else []

    @contextmanager
    def start(self, launcher):
        with (self.home / "screen").open("w") as screen:
            streams = {"stdin": subprocess.PIPE, "stdout": screen, "stderr": screen}
            with subprocess.Popen([launcher], env=self.variables, **streams) as process:
                try:
                    yield process
                finally:
                    if process.poll() is None:
                        kill_process_tree(process.pid)

    def error_from(self, launcher):
        """The screen, which must stay until a key is pressed."""
        with self.start(launcher) as process:
            until(lambda: "Press Enter to close this window." in self.lines("screen"))
            assert process.poll() is None
            process.communicate(b"\n")
            assert process.returncode == 1
        return "\n".join(self.lines("screen"))

    def play(self, launcher):
        """Start it, start it again, and stop it from the browser. Returns the first screen."""
        before = len(self.lines("opened"))
        with self.start(launcher) as process:
            until(lambda: self.lines("opened")[before:] or "Enter" in str(self.lines("screen")), 90)
            screen = "\n".join(self.lines("screen"))
            assert self.lines("opened")[before:], screen
            link = self.lines("opened")[before]
            with self.start(launcher) as again:
                assert again.wait(60) == 0
            assert self.lines("opened")[before:] == [link, link]
            address, token = re.fullmatch(r"(http://[\d.:]+)/.*#owner=(.*)", link).groups()
            with httpx.Client(base_url=address, trust_env=False) as http:
                assert "<title>Sequence" in http.get("/").text
                http.post("/api/owner/stop", headers={"Authorization": f"Bearer {token}"})
            assert process.wait(30) == 0
        return screen


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("My Downloads (2)")
    pack(folder / "Sequence.zip")
    with ZipFile(folder / "Sequence.zip") as archive:
        for entry in archive.infolist():
            Path(archive.extract(entry, folder)).chmod(entry.external_attr >> 16)
    return folder / "Sequence"


@pytest.fixture
def computer(tmp_path):
    (site := tmp_path / "site").mkdir()
    text = UV.format(uv=shutil.which("uv"), libraries=sysconfig.get_path("purelib"))
    for target in (f"{platform.machine()}-unknown-linux-gnu", "aarch64-apple-darwin"):
        with tarfile.open(site / f"uv-{target}.tar.gz", "w:gz") as archive:
            archive.add(script(tmp_path / "uv", text), f"uv-{target}/uv")
    # This Python's program finds its library wherever it is put. uv edits the second file.
    name, library = f"python{sysconfig.get_python_version()}", Path(sysconfig.get_path("stdlib"))
    with tarfile.open(site / "python.tar.gz", "w:gz", compresslevel=0, dereference=True) as archive:
        archive.add(sys.executable, f"python/bin/{name}")
        for settings in library.glob("_sysconfigdata_*.py"):
            archive.add(settings, f"python/lib/{name}/{settings.name}")
    with Downloads(site) as downloads:
        yield Computer(tmp_path, downloads)


def test_the_archive_is_small_and_shows_only_the_launchers(unpacked):
    launchers = ["Sequence-Linux.sh", "Sequence-Mac.command", "Sequence-Windows.cmd"]
    assert sorted(each.name for each in unpacked.iterdir()) == [*launchers, "app"]
    assert unpacked.with_suffix(".zip").stat().st_size < 6e6
    batch = (unpacked / "Sequence-Windows.cmd").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")


@pytest.mark.slow
def test_a_first_start_gets_what_is_missing_and_a_broken_one_is_picked_up(computer, unpacked):
    launcher = unpacked / "Sequence-Linux.sh"
    (computer.home / "offline").touch()
    screen = computer.error_from(launcher)
    assert re.search("needs uv.*needs Python.*Installing.*couldn't be installed", screen, re.S)

    (computer.home / "offline").unlink()
    assert "Keep this window open" in computer.play(launcher)
    uv = f"/uv-{platform.machine()}-unknown-linux-gnu.tar.gz"
    assert computer.downloads.asked == [uv, "/python.tar.gz"]
    _, installed = computer.lines("installs")  # The second double-click installed nothing.
    assert installed.endswith("--editable . --constraints requirements.lock")


def test_a_mac_gets_its_own_uv_and_can_start_from_the_repository(computer):
    script(computer.bin / "uname", '[ "$1" = -m ] && echo arm64 || echo Darwin')
    computer.variables["SEQUENCE_PORT"] = "none"
    assert "--port" in computer.error_from(PROJECT / "launchers" / "Sequence-Mac.command")
    assert computer.downloads.asked[0] == "/uv-aarch64-apple-darwin.tar.gz"
    assert (computer.home / "Library/Application Support/sequence-launcher/uv").exists()


@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: file.write_text("<h1>Hotel Wi-Fi")])
def test_a_failed_download_is_explained_and_leaves_nothing(computer, unpacked, spoil):
    for archive in computer.downloads.folder.glob("uv-*"):
        spoil(archive)
    assert "uv couldn't be downloaded" in computer.error_from(unpacked / "Sequence-Linux.sh")
    assert not any((computer.home / ".local/share/sequence-launcher").iterdir())


def test_a_file_manager_gets_a_window_and_a_32_bit_system_an_explanation(computer, unpacked):
    script(computer.bin / "konsole", 'echo "In a window"; shift; exec "$@"')
    script(computer.bin / "getconf", "echo 32")
    computer.variables["DISPLAY"] = "none"
    screen = computer.error_from(unpacked / "Sequence-Linux.sh")
    assert screen.startswith("In a window") and "needs a 64-bit system" in screen
    assert not computer.downloads.asked


def test_a_port_that_another_program_has_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        assert taken < free_port(taken) < taken + 20
    assert free_port(taken) == taken
