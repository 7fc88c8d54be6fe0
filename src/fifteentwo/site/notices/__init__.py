"""Telling absent players by mail and Web Push, and the links that mail carries."""

from .addresses import Addresses
from .choices import NoticeChanges, NoticeChoices, NoticeSettings
from .courier import Courier
from .gathering import Gatherer
from .mail import MailServer, compose, read_sender, read_smtp_url
from .push import PUSH_HOSTS, Pusher
from .quiet import QuietHours
from .setup import NoticeSetup

__all__ = [
    "PUSH_HOSTS",
    "Addresses",
    "Courier",
    "Gatherer",
    "MailServer",
    "NoticeChanges",
    "NoticeChoices",
    "NoticeSettings",
    "NoticeSetup",
    "Pusher",
    "QuietHours",
    "compose",
    "read_sender",
    "read_smtp_url",
]
