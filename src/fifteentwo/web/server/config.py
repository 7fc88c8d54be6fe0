"""The host's settings. Each is a flag, a FIFTEENTWO_… variable and a line of the settings file."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from fifteentwo.site.accounts import visible
from fifteentwo.site.notices import PUSH_HOSTS, NoticeSetup, read_sender, read_smtp_url

from . import settings_file
from .addresses import EVERYWHERE, network_host, origin
from .errors import SetupError

PREFIX = "FIFTEENTWO_"
_LENGTHS = {"name": (1, 40), "welcome": (1, 200), "join_code": (8, 100)}


def _default_database() -> str:
    return f"sqlite:///{settings_file.data_folder() / 'fifteentwo.db'}"


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    _given: frozenset[str] = frozenset()

    settings: str = ""
    name: str = "Fifteen-Two"
    welcome: str = ""
    join_code: str = ""
    host: str = "127.0.0.1"
    port: int = Field(default=8121, ge=0, le=65535)
    browser: bool = True
    database: str = Field(default_factory=_default_database)
    backups: str = ""
    workers: int = Field(default=1, ge=1, le=256)
    engine_processes: int = Field(default=1, ge=1, le=60)
    public_url: str = ""
    trusted_proxy: str = ""
    metrics_token: str = ""
    rate_limits: bool = True
    log_level: Literal["info", "warning", "error"] = "warning"
    smtp_url: str = ""
    mail_from: str = Field(default="", validate_default=True)
    notice_delay: float = Field(default=120, ge=0, le=86_400)
    push_hosts: str = PUSH_HOSTS

    @property
    def notices(self) -> NoticeSetup:
        """Without a public address, links lead to where the site listens."""
        here = network_host(self.host) or ("127.0.0.1" if self.host in EVERYWHERE else self.host)
        links_to = self.public_url or origin(here, self.port)
        delay = round(self.notice_delay * 1000)
        return NoticeSetup(
            links_to, self.smtp_url, self.mail_from, self.push_hosts, delay, self.name
        )

    @field_validator("name", "welcome", "join_code")
    @classmethod
    def _is_one_line(cls, text: str, info: ValidationInfo) -> str:
        line, (least, most) = visible(text).strip(), _LENGTHS[str(info.field_name)]
        # A code of spaces alone must be refused, or it would quietly leave the site open.
        if (text or info.field_name == "name") and not least <= len(line) <= most:
            raise ValueError(f"give from {least} to {most} characters")
        return line

    @property
    def backups_folder(self) -> Path | None:
        return Path(self.backups) if self.backups else None

    @property
    def given(self) -> frozenset[str]:
        """The names of the settings that came from flags and variables."""
        return self._given

    @field_validator("settings", "backups")
    @classmethod
    def _is_a_path(cls, path: str) -> str:
        return path and str(settings_file.whole_path(path))

    @field_validator("smtp_url")
    @classmethod
    def _is_a_mail_server(cls, url: str) -> str:
        if url:
            read_smtp_url(url)
        return url

    @field_validator("mail_from")
    @classmethod
    def _is_a_sender(cls, sender: str, info: ValidationInfo) -> str:
        if info.data.get("smtp_url") and not sender:
            raise ValueError(
                "with a mail server, give the address that mail comes from (--mail-from)"
            )
        if sender:
            read_sender(sender)
        return sender

    @field_validator("push_hosts")
    @classmethod
    def _are_hosts(cls, hosts: str) -> str:
        if not all(re.fullmatch(r"(\*\.)?[\w.-]+(:\d+)?", one.strip()) for one in hosts.split(",")):
            raise ValueError("give host names with commas between, as in a.example,*.b.example")
        return hosts

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str) -> str:
        scheme, _, host = url.rstrip("/").partition("://")
        if url and (scheme not in ("http", "https") or not host or set(host) & set("/?#@ ")):
            raise ValueError("give the site's address without a path, as in https://example.org")
        return url.rstrip("/").lower()

    @field_validator("trusted_proxy")
    @classmethod
    def _are_networks(cls, proxies: str) -> str:
        for proxy in filter(None, proxies.split(",")):
            ip_network(proxy.strip())
        return proxies


IN_FILE = Config.model_fields.keys() - {"settings"}


def given_settings(flags: dict[str, object]) -> dict[str, object]:
    """What the flags and the variables say. A flag wins."""
    variables = EnvSettingsSource(Config)()
    variables.pop("settings", None)  # That variable only says where the usual file is.
    return variables | {name: value for name, value in flags.items() if value is not None}


def read_config(**flags: object) -> Config:
    """Flags and variables win over the settings file."""
    given = given_settings(flags)
    file = settings_file.find(str(given.get("settings", "")))
    lines = settings_file.read(file, IN_FILE)
    try:
        config = Config(**{name: line.value for name, line in lines.items()} | given)  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        if flags.get(name) is not None:
            source = f"--{settings_file.spelt(name)}"
        elif name in given or not lines:
            source = PREFIX + name.upper()
        else:
            line = f", line {lines[name].number}" if name in lines else ""
            source = f"{file}{line}: {settings_file.spelt(name)}"
        raise SetupError(f"{source}: {fault['msg'].removeprefix('Value error, ')}") from None
    config._given = frozenset(given)
    return config
