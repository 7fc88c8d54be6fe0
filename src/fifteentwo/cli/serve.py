"""`fifteentwo serve`."""

from functools import partial
from typing import Annotated

from typer import Option

DatabaseOption = Annotated[
    str | None,
    Option(
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
        show_default="a file in your data folder",
    ),
]
SettingsOption = Annotated[
    str | None,
    Option(
        metavar="FILE",
        help="Read settings from this file.",
        show_default="settings.txt in your data folder",
    ),
]


def serve(
    settings: SettingsOption = None,
    host: Annotated[
        str | None, Option(help="0.0.0.0 opens the site to your network.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, Option(help="0 picks a free one.", show_default="8121")] = None,
    browser: Annotated[
        bool | None,
        Option(help="Open the site in your browser.", show_default="when run by hand on a desktop"),
    ] = None,
    database: DatabaseOption = None,
    backups: Annotated[
        str | None,
        Option(metavar="FOLDER", help="Back up there every day. Old ones are thinned out."),
    ] = None,
    workers: Annotated[
        int | None, Option(help="Processes. More than one needs PostgreSQL.", show_default="1")
    ] = None,
    engine_processes: Annotated[
        int | None,
        Option(help="For the stronger levels and the coach, per worker.", show_default="1"),
    ] = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address that players use, behind a proxy.")
    ] = None,
    trusted_proxy: Annotated[
        str | None,
        Option(metavar="ADDRESSES", help="Believe X-Forwarded headers from these alone."),
    ] = None,
    metrics_token: Annotated[
        str | None, Option(help="Serve /metrics to whoever bears this token.")
    ] = None,
    rate_limits: Annotated[
        str | None, Option(metavar="on|off", help="Off is for load tests.", show_default="on")
    ] = None,
    log_level: Annotated[
        str | None, Option(metavar="info|warning|error", show_default="warning")
    ] = None,
    smtp_url: Annotated[
        str | None,
        Option(metavar="URL", help="Send mail by smtp://HOST:PORT or smtps://USER:PASSWORD@HOST."),
    ] = None,
    mail_from: Annotated[
        str | None, Option(metavar="ADDRESS", help="The address that mail comes from.")
    ] = None,
    notice_delay: Annotated[
        float | None,
        Option(
            metavar="SECONDS",
            help="How long a turn waits before an absent player is told.",
            show_default="120",
        ),
    ] = None,
    push_hosts: Annotated[
        str | None,
        Option(
            metavar="HOSTS",
            help="The only push services that are sent to.",
            show_default="the browsers' own",
        ),
    ] = None,
    name: Annotated[
        str | None, Option(help="What the site calls itself.", show_default="Fifteen-Two")
    ] = None,
    welcome: Annotated[str | None, Option(help="A line of your own on the home page.")] = None,
    join_code: Annotated[
        str | None,
        Option(
            help="Strangers may not register: a new account needs this word or phrase.",
            show_default="anyone may register",
        ),
    ] = None,
) -> None:
    """Run the site. Each option is also in `fifteentwo settings`, and a FIFTEENTWO_… variable."""
    flags = dict(locals())
    from fifteentwo.web.server import process
    from fifteentwo.web.server.config import read_config

    process.serve(read_config(**flags), partial(print, flush=True))
