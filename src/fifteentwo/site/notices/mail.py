"""Composing a mail, and handing it to the site's SMTP server."""

import asyncio
from contextlib import suppress
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, parseaddr
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import aiosmtplib

from .setup import NotSentError

SEND_SECONDS = 20
_PORTS = {"smtp": 25, "smtps": 465}
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
# Left to refold headers, the library would turn a long link into encoded words, which are no link.
_POLICY = SMTP.clone(refold_source="none", cte_type="7bit")


class MailServer(NamedTuple):
    host: str
    port: int
    tls: bool
    starttls: bool | None
    """None uses it if the server offers it."""
    user: str | None
    password: str | None

    def client(self) -> aiosmtplib.SMTP:
        return aiosmtplib.SMTP(
            hostname=self.host,
            port=self.port,
            use_tls=self.tls,
            start_tls=self.starttls,
            username=self.user,
            password=self.password,
        )


def read_smtp_url(text: str) -> MailServer:
    """Raises `ValueError`, which never quotes the text, as that may hold a password."""
    try:
        url = urlsplit(text.strip())
        port = url.port or _PORTS[url.scheme]
    except (ValueError, KeyError):
        url = None
    if not (url and url.hostname) or url.path.strip("/") or url.fragment:
        raise ValueError(
            "give smtp://HOST:PORT or smtps://USER:PASSWORD@HOST, "
            "writing any / ? # or % in the password as %2F %3F %23 or %25"
        )
    if url.query not in ("", "starttls=off"):
        raise ValueError("the only option is ?starttls=off")
    tls, (user, password) = (
        url.scheme == "smtps",
        (unquote(part) if part else None for part in (url.username, url.password)),
    )
    # A password is never sent to another computer unencrypted, unless the host says so.
    insist = bool(user) and url.hostname not in _THIS_COMPUTER
    starttls = False if tls or url.query else insist or None
    return MailServer(url.hostname, port, tls, starttls, user, password)


def read_sender(text: str, site_name: str = "") -> Address:
    name, address = parseaddr(text)
    user, _, domain = address.rpartition("@")
    if not (user and domain and address.isascii()):
        raise ValueError("give an address, such as crib@example.org")
    return Address(name or site_name, user, domain)


def compose(
    message_id: str, sender: Address, to: str, subject: str, text: str, unsubscribe: str | None
) -> bytes:
    """A retry has the same id, so that a mailbox can tell it from a new mail."""
    mail = EmailMessage(_POLICY)
    mail["From"], mail["Date"] = sender, formatdate(usegmt=True)
    # A name may look like an encoded word. Set in the usual way, it would be decoded.
    charset = "us-ascii" if subject.isascii() and "=?" not in subject else "utf-8"
    headers = {
        "To": to,
        "Subject": Header(subject, charset, header_name="Subject").encode(),
        "Message-ID": f"<{message_id}@{sender.domain}>",
        "Auto-Submitted": "auto-generated",
    }
    if unsubscribe:  # RFC 8058.
        headers["List-Unsubscribe"] = f"<{unsubscribe}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    for name, value in headers.items():
        mail.set_raw(name, value)
    mail.set_content(text, cte="7bit" if text.isascii() else "quoted-printable")
    return mail.as_bytes()


async def send_mail(server: MailServer, sender: Address, to: str, mail: bytes) -> None:
    client = server.client()
    # As a context, the client would wait a minute more to say goodbye to a server that has stalled.
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await client.connect()
            await client.sendmail(sender.addr_spec, [to], mail)
        with suppress(aiosmtplib.SMTPException, OSError):
            await client.quit(timeout=2)
    except aiosmtplib.SMTPRecipientsRefused as error:
        code = error.recipients[0].code
        raise NotSentError(
            f"the server refused an address with {code}", final=code >= 500
        ) from None
    except aiosmtplib.SMTPResponseException as error:
        # The server's own words may quote the address.
        raise NotSentError(f"{type(error).__name__}, with {error.code}") from None
    except (aiosmtplib.SMTPException, OSError) as error:
        raise NotSentError(str(error) or "the server did not answer in time") from None
    finally:
        client.close()
