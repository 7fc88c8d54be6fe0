"""What someone meets on starting the site by hand, on any system."""

import errno
import io
import os
import pty
import re
import resource
import socket
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import pytest
import segno
from rich.console import Console
from rich.text import Text

from fifteentwo.engine.arena.outside import split_command
from fifteentwo.web.server import addresses, process
from fifteentwo.web.server.desktop import on_a_desktop
from fifteentwo.web.server.qr_code import show_qr_code
from tests.support.commands import printed, refusal
from tests.support.site import COMMAND, wait_for

ADDRESS = "http://192.168.1.20:8121"


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def at_a_linux_desktop(monkeypatch):
    for name in ("SSH_CONNECTION", "WAYLAND_DISPLAY", "FIFTEENTWO_BROWSER", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISPLAY", ":none")
    monkeypatch.setenv("TERM", "xterm-256color")


def squares(shown):
    """The squares on the screen, 1 for black. None may be left to the terminal's own colours."""
    rows, shade = [], {16: 1, 231: 0}
    lines = [Text.from_ansi(line) for line in shown.splitlines() if "\x1b[" in line]
    for line in lines:
        styles = [line.get_style_at_offset(Console(), at) for at in range(len(line))]
        upper = [shade[style.bgcolor.number] for style in styles]
        if "▄" in shown:
            cells = zip(line.plain, styles, strict=True)
            rows += upper, [shade[(s.color if c == "▄" else s.bgcolor).number] for c, s in cells]
        else:
            rows.append(upper[::2])
    return rows[: len(rows[0])]


def code_for(address):
    return [list(row) for row in segno.make_qr(address).matrix_iter(border=4)]


def test_a_site_started_in_a_terminal_shows_its_code_and_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    screen, terminal = pty.openpty()
    flags = "--port", "0", "--database", f"sqlite:///{tmp_path}/site.db"
    with subprocess.Popen(
        [*COMMAND, "serve", *flags, "--public-url", ADDRESS],
        stdout=terminal,
        env=os.environ | {"BROWSER": str(browser)},
    ) as site:
        os.close(terminal)
        try:
            wait_for(lambda: opened.exists() and opened.read_text(), 90)
        finally:
            site.terminate()
    shown = b""
    with os.fdopen(screen, "rb", buffering=0) as output, suppress(OSError):
        while more := output.read(65_536):
            shown += more
    assert re.match(rb"Fifteen-Two is at http://127\.0\.0\.1:\d+\r\n", shown)
    assert squares(shown.decode()) == code_for(ADDRESS)
    assert opened.read_text() == f"{ADDRESS}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_code_is_black_on_white_in_any_code_page(monkeypatch, encoding):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr("sys.stdout", terminal := Terminal(io.BytesIO(), encoding))
    show_qr_code(ADDRESS)
    assert squares(terminal.buffer.getvalue().decode(encoding)) == code_for(ADDRESS)


def test_a_log_gets_no_code_and_no_browser(capsys):
    show_qr_code(ADDRESS)
    assert not on_a_desktop()
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("system", "variables", "opens"),
    [
        ("linux", ["DISPLAY"], True),
        ("linux", ["WAYLAND_DISPLAY"], True),
        ("linux", [], False),
        ("linux", ["DISPLAY", "SSH_CONNECTION"], False),
        ("darwin", [], True),
        ("darwin", ["SSH_CONNECTION"], False),
    ],
)
def test_a_terminal_is_not_always_on_a_desktop(monkeypatch, system, variables, opens):
    monkeypatch.setattr("sys.stdout", Terminal(io.BytesIO(), "utf-8"))
    monkeypatch.setattr("sys.platform", system)
    monkeypatch.delenv("DISPLAY")
    for name in variables:
        monkeypatch.setenv(name, "set")
    assert on_a_desktop() == opens


def test_the_browser_can_be_turned_off_and_only_a_shared_site_has_a_code(monkeypatch, tmp_path):
    opened, codes = [], []
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(process, "_uvicorn_options", lambda _: None)
    monkeypatch.setattr(process, "on_a_desktop", lambda: True)
    monkeypatch.setattr(process, "open_when_ready", lambda host, *_: opened.append(host))
    monkeypatch.setattr(process, "show_qr_code", codes.append)
    serve = "serve", "--port", 0, "--database", f"sqlite:///{tmp_path}/site.db"
    printed(*serve, "--no-browser")
    monkeypatch.setenv("FIFTEENTWO_BROWSER", "off")
    printed(*serve)
    assert opened == codes == []
    plug_in(monkeypatch, wlan0="192.168.1.20")
    welcome = printed(*serve, "--browser", "--host", "0.0.0.0")
    assert opened == ["127.0.0.1"]
    assert codes == re.findall(r"http://192\.168\.1\.20:\d+", welcome) != []


def plug_in(monkeypatch, **cards):
    up = dict.fromkeys(cards, SimpleNamespace(isup=True))
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in cards.items()}
    monkeypatch.setattr("psutil.net_if_stats", lambda: up)
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)


@pytest.mark.parametrize(
    "other",
    [
        {"Ethernet": "169.254.10.3"},
        {"Ethernet 2": "192.168.56.1"},
        {"vEthernet (WSL)": "172.17.64.9"},
        {"bridge100": "192.168.64.1"},
        {"utun3": "10.8.0.2"},
    ],
    ids=str,
)
def test_phones_are_sent_to_the_home_network_on_windows_and_macos(monkeypatch, other):
    plug_in(monkeypatch, WiFi="172.20.10.4", **other)
    assert addresses.network_host("0.0.0.0") == "172.20.10.4"


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(errno.EACCES, "Forbidden"), "port 8 is reserved or in use: choose another"),
        (OSError(errno.EADDRNOTAVAIL, "Not valid"), "is not one of this computer's addresses"),
        (OSError(10050, "The network is dead"), "port 8: The network is dead"),
        (socket.gaierror(8, "As macOS numbers it"), "there is no such host"),
        (socket.gaierror(11001, "As Windows numbers it"), "there is no such host"),
    ],
)
def test_a_port_that_cannot_be_had_gets_one_line(monkeypatch, tmp_path, error, cause):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr("socket.create_server", refuse)
    assert cause in refusal("serve", "--port", 8, "--database", f"sqlite:///{tmp_path}/site.db")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((256, resource.RLIM_INFINITY), (10_240, resource.RLIM_INFINITY)),
        ((65_536, resource.RLIM_INFINITY), (65_536, resource.RLIM_INFINITY)),
        ((1024, 524_288), (524_288, 524_288)),
    ],
)
def test_the_limit_on_open_files_is_raised_to_a_figure_that_macos_takes(monkeypatch, before, after):
    asked = []
    monkeypatch.setattr("resource.getrlimit", lambda _: before)
    monkeypatch.setattr("resource.setrlimit", lambda _, limits: asked.append(limits))
    process._allow_many_connections()
    assert asked == [after]


@pytest.mark.parametrize(
    ("windows", "command", "words"),
    [
        (True, r"C:\bots\bot.exe --book C:\a\ #1", [r"C:\bots\bot.exe", "--book", "C:\\a\\", "#1"]),
        (True, r'"C:\O' + "'" + r'Neil B\bot.exe" ""', [r"C:\O'Neil B\bot.exe", ""]),
        (True, r"py 'my bots\a.py' --name='A B'", ["py", r"my bots\a.py", "--name=A B"]),
        (False, r"./my\ bot 'a b' #1", ["./my bot", "a b", "#1"]),
    ],
)
def test_an_entrants_command_is_split_as_its_system_writes_paths(windows, command, words):
    assert split_command(command, windows) == words
