"""Whether the mail server takes the site's mail."""

import asyncio
import secrets
import ssl
from contextlib import suppress

import aiosmtplib

from fifteentwo.site.notices import MailServer, compose, read_sender, read_smtp_url
from fifteentwo.web.server.config import Config

from .findings import Finding
from .visit import in_plain_words, root_of

PATIENCE_SECONDS = 15
_TRIAL = "This is the trial message from `fifteentwo check`. Your site's mail works.\n"
_SCHEMES = "Check the name and port in --smtp-url: 465 goes with smtps://, and 587 with smtp://"


async def check_mail(config: Config, trial_to: str | None) -> Finding:
    if not config.smtp_url:
        advice = "To send it, set --smtp-url and --mail-from."
        if trial_to:
            return Finding("wrong", "not_set", "Not set, so no trial message was sent.", advice)
        detail = "Not set, so no turn is told by mail, and only a host can reset a password."
        return Finding("note", "not_set", detail, advice)
    server = read_smtp_url(config.smtp_url)
    name = f"{server.host} port {server.port}"
    try:
        await _try(server, config.mail_from, trial_to)
    except (aiosmtplib.SMTPException, OSError, ValueError) as error:
        return _refused(name, error)
    if trial_to:
        detail = f"{name} took a trial message for {trial_to}."
        advice = "See that it arrives, and look among the junk if it does not."
    else:
        detail = f"{name} accepts the {'login and the ' if server.user else ''}sender."
        advice = "--send-mail-to ADDRESS sends a trial message."
    if config.public_url:
        return Finding("ok", "ok", detail, advice)
    detail += f" But links in mail lead to {config.notices.origin}, which may not work elsewhere."
    return Finding("warning", "local_links", detail, f"Set --public-url. {advice}")


async def _try(server: MailServer, mail_from: str, trial_to: str | None) -> None:
    client, sender = server.client(), read_sender(mail_from)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await client.connect()
            if trial_to:
                subject, unique = "A trial message from your cribbage site", secrets.token_hex(12)
                mail = compose(unique, sender, trial_to, subject, _TRIAL, None)
                await client.sendmail(sender.addr_spec, [trial_to], mail)
            else:
                # A server that wants a login, or another sender, says so only when a mail is begun.
                await client.mail(sender.addr_spec)
        with suppress(aiosmtplib.SMTPException, OSError):
            await client.quit(timeout=2)
    finally:
        client.close()


def _refused(name: str, error: Exception) -> Finding:
    """The server's own words are left out, as they may repeat the login."""
    match error:
        case aiosmtplib.SMTPAuthenticationError():
            advice = "Check the user and password in --smtp-url. It may need an “app password”."
            return Finding("wrong", "login_refused", f"{name} refused the login.", advice)
        case aiosmtplib.SMTPResponseException(code=530):
            advice = "Give a user and password, as in smtp://USER:PASSWORD@HOST:587"
            return Finding("wrong", "login_needed", f"{name} wants a login.", advice)
        case aiosmtplib.SMTPSenderRefused():
            detail = f"{name} refused the sender, with code {error.code}."
            advice = "Make --mail-from an address that this account may send from."
            return Finding("wrong", "sender_refused", detail, advice)
        case aiosmtplib.SMTPRecipientsRefused():
            detail = f"{name} refused that address, with code {error.recipients[0].code}."
            advice = "Check its spelling, and whether --smtp-url needs a user and password."
            return Finding("wrong", "address_refused", detail, advice)
        case aiosmtplib.SMTPResponseException():
            detail = f"{name} refused, with code {error.code}."
            return Finding("wrong", "refused", detail, "Ask your mail's provider why.")
    if isinstance(root_of(error), ssl.SSLCertVerificationError):
        detail = f"{name} has no certificate that this computer trusts: {in_plain_words(error)}."
        return Finding("wrong", "bad_certificate", detail, "Use the name that its provider gives.")
    if type(error) in (aiosmtplib.SMTPException, aiosmtplib.SMTPNotSupported):
        # These are the library's own words, for a server that offers no encryption or no login.
        return Finding("wrong", "refused", f"{name} cannot be used: {error}", _SCHEMES)
    detail = f"{name} cannot be reached: {in_plain_words(error)}."
    return Finding("wrong", "no_answer", detail, _SCHEMES)
