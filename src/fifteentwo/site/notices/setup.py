"""What the host has set up for notices, and how one can fail to be sent."""

from dataclasses import dataclass

from fifteentwo.match.times import SECOND


@dataclass(frozen=True)
class NoticeSetup:
    origin: str = ""
    """Where links lead. It comes from the settings, since anyone can forge a request's Host."""
    smtp_url: str = ""
    mail_from: str = ""
    push_hosts: str = ""
    delay: int = 120 * SECOND
    """How long a turn waits for an absent player, and the least time between two notices."""
    site_name: str = "Fifteen-Two"

    @property
    def mail(self) -> bool:
        return bool(self.smtp_url)

    @property
    def push(self) -> bool:
        """Browsers offer Web Push only to a site on HTTPS."""
        return self.origin.startswith("https://")


class NotSentError(Exception):
    """Its message goes in the log, so it holds no address, endpoint or password."""

    def __init__(self, cause: str, *, final: bool = False, wait: int = 0) -> None:
        """`final` is for a failure that trying again cannot mend. `wait` is the least to wait."""
        super().__init__(cause)
        self.final = final
        self.wait = wait
