"""The operator's settings. Each is a flag of `fifteentwo serve` and a FIFTEENTWO_… variable."""

from ipaddress import ip_network
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from .errors import SetupError

PREFIX = "FIFTEENTWO_"


def _default_database() -> str:
    return f"sqlite:///{user_data_path('fifteentwo', appauthor=False) / 'fifteentwo.db'}"


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8121, ge=0, le=65535)
    database: str = Field(default_factory=_default_database)
    workers: int = Field(default=1, ge=1, le=256)
    engine_processes: int = Field(default=1, ge=1, le=60)
    public_url: str = ""
    trusted_proxy: str = ""
    metrics_token: str = ""
    rate_limits: bool = True
    log_level: Literal["info", "warning", "error"] = "warning"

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


def read_config(**flags: object) -> Config:
    """Flags that were given win over the environment."""
    try:
        return Config(**{k: v for k, v in flags.items() if v is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        given = flags.get(name) is not None
        source = f"--{name.replace('_', '-')}" if given else PREFIX + name.upper()
        raise SetupError(f"{source}: {fault['msg'].removeprefix('Value error, ')}") from None
