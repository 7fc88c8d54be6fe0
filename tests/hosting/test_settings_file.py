"""The settings file, as Notepad and TextEdit save it."""

import pytest

from fifteentwo.web.server import settings_file
from fifteentwo.web.server.config import IN_FILE, read_config
from fifteentwo.web.server.errors import SetupError
from tests.support.checking import RELEASED, SECRET
from tests.support.commands import printed, refusal


@pytest.fixture
def file(tmp_path, monkeypatch):
    """The usual file, in a data folder of the test's own."""
    monkeypatch.delenv("FIFTEENTWO_SETTINGS")
    monkeypatch.setattr(settings_file, "data_folder", lambda: tmp_path)
    return tmp_path / "settings.txt"


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("metrics-token = a b", "a b"),
        ("\ufeffmetrics-token=a\r\n\r\n# port = 1\r\n", "a"),
        ("FIFTEENTWO_METRICS_TOKEN=a", "a"),
        ("port = 1\r\t--metrics-token\xa0=\ta  ", "a"),
        ("Metrics token: a:b=c", "a:b=c"),
        (r'metrics_token = "D:\backups\new\"', "D:\\backups\\new\\"),
        (r"metrics_token = '\\nas\Zoë'  # The cupboard", r"\\nas\Zoë"),
        ("metrics_token = “Club #1”", "Club #1"),
        ("metrics_token = a#b$HOME%41 # a comment", "a#b$HOME%41"),
        ('metrics_token = "The Club" <a@example.org>', '"The Club" <a@example.org>'),
        ("metrics_token =  # none", ""),
    ],
)
def test_a_line_is_read_as_it_was_meant(file, line, value):
    file.write_bytes(line.encode())
    assert read_config().metrics_token == value


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"\n\nbakups = x", "line 3: there is no setting named “bakups”: did you mean backups?"),
        (b"colour = red", "no setting named “colour”"),
        (b"settings = other.txt", "no setting named “settings”"),
        (b"port = 1\nPORT = 2", "line 2: port is already set on line 1"),
        (b"\nport = high", "line 2: port: Input should be a valid integer"),
        (b"smtp-url //ann:hunter2@host?starttls=off", "line 1: write a name, = and a value"),
        (b"smtp-url = smtp://ann:hunter2/@host", "line 1: smtp-url: give smtp://"),
        (b"smtp-url = smtp://ann:hunter2@host", "give the address that mail comes from"),
        (b'backups = "hunter2', "must end with one"),
        (b"backups = Club #1", "put the value in quotation marks"),
        ("port = 1".encode("utf-16"), "not UTF-8"),
        ("port = 1".encode("utf-16-le"), "not plain text"),
        ("backups = Zoë".encode("cp1252"), "not UTF-8"),
        (rb"{\rtf1\ansi port = 1}", "not plain text"),
        pytest.param(b"#" * 70_000, "too large", id="large"),
    ],
)
def test_a_file_that_cannot_be_followed_is_refused_with_its_cause(file, contents, cause):
    file.write_bytes(contents)
    line = refusal("backup", file.with_name("copy.db"))
    assert cause in line and str(file) in line and SECRET not in line


def test_only_the_usual_file_may_be_missing(file, monkeypatch):
    assert read_config().port == 8121
    with pytest.raises(SetupError, match=r"cannot read the settings in .*other"):
        read_config(settings=str(file.with_name("other")))
    file.with_name("settings.txt.txt").write_text("port = 1")
    with pytest.raises(SetupError, match=r"settings\.txt\.txt must be .* named settings\.txt"):
        read_config()


def test_a_flag_wins_over_a_variable_and_that_over_the_file(file, monkeypatch):
    file.write_text("port = 1\nworkers = 1\nengine-processes = 7\nrate-limits = off")
    monkeypatch.setenv("FIFTEENTWO_PORT", "2")
    monkeypatch.setenv("FIFTEENTWO_WORKERS", "2")
    config = read_config(port=3)
    assert (config.port, config.workers, config.engine_processes) == (3, 2, 7)
    assert not config.rate_limits


def test_every_command_reads_it_and_its_paths_start_from_its_folder(tmp_path, monkeypatch):
    (club := tmp_path / "club").mkdir()
    (file := club / "club.txt").write_text("database = sqlite:///site.db\nbackups = old games")
    monkeypatch.chdir(tmp_path)
    assert read_config(settings="club/club.txt").backups_folder == club / "old games"
    assert str(club / "site.db") in printed("restore", RELEASED, "--settings", file)
    assert str(club / "site.db") in printed("backup", "copy.db", "--settings", file)
    for command in ("ban", "make-host", "reset-password"):
        assert "no account named" in refusal(command, "Nobody", "--settings", file)
    assert "already holds" in refusal("move", "sqlite:///copy.db", "--settings", file)


def test_a_new_file_lists_every_setting_and_changes_none(file):
    before = read_config()
    assert str(file) in printed("settings")
    assert read_config() == before
    assert file.stat().st_mode & 0o077 == 0
    offered = [line[2:] for line in file.read_text().splitlines() if line.endswith(" =")]
    file.write_text("\n".join(f"{line} 1" for line in offered))
    printed("settings")
    assert settings_file.read(file, IN_FILE).keys() == IN_FILE
