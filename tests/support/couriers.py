"""A real SMTP server and a stand-in push service, both on loopback, and sites that use them."""

import asyncio
import json
import os
import re
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from email import message_from_bytes, policy
from functools import cache, partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socket import create_server

import trustme
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from .api import PASSWORD, Client
from .faults import hurry_notices
from .site import Site, wait_for

PUBLIC_URL = "https://crib.example.org"
DELAY = 120
_authority = cache(trustme.CA)


def loopback_tls():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    _authority().issue_cert("127.0.0.1").configure_cert(context)
    return context


def site_with(folder, mail=None, push=None, database=None, public_url=PUBLIC_URL, **options):
    """It trusts `loopback_tls`, and lists no push service but the stand-in."""
    _authority().cert_pem.write_to_path(trusted := folder / "authority.pem")
    flags = ["--push-hosts", push.host if push else "nowhere.invalid"]
    flags += ["--public-url", public_url] if public_url else []
    flags += ["--smtp-url", mail.url, "--mail-from", "crib@example.org"] if mail else []
    limits = "on" if options.pop("limits", False) else "off"
    environment = os.environ | {"SSL_CERT_FILE": str(trusted), "FIFTEENTWO_RATE_LIMITS": limits}
    prepare = partial(hurry_notices, options.pop("prepare", None))
    return Site(folder, database, *flags, env=environment, prepare=prepare, **options)


def settle(player):
    """Wait until all that was due to this player has been sent, dropped or put off."""

    def nothing_due():
        now, activity = player.get("/me/inbox")["now"], player.get("/me/data")["activity"]
        return not activity["unsent"] and all(one["at"] > now for one in activity["notices"])

    wait_for(nothing_due)


class MailServer:
    """`answer` is what it says to a mail, after `stall` seconds."""

    def __init__(self, url="smtp://127.0.0.1:{port}", **options):
        with create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url, self._options = url.format(port=self._port), options
        self.received, self.attempts, self.answer, self.stall = [], 0, "250 OK", 0

    def start(self):
        self._controller = Controller(
            self, "127.0.0.1", self._port, server_hostname="mail.invalid", **self._options
        )
        self._controller.start()
        return self

    def stop(self, *_):
        self._controller.stop()

    __enter__, __exit__ = start, stop

    async def handle_DATA(self, server, session, envelope):
        self.attempts += 1
        began = time.monotonic()
        while time.monotonic() < began + self.stall:  # noqa: ASYNC110 (a test may shorten it)
            await asyncio.sleep(0.05)
        if self.answer.startswith("250"):
            mail = message_from_bytes(envelope.content, policy=policy.default)
            mail.recipients, mail.raw = envelope.rcpt_tos, envelope.content
            mail.encrypted = bool(server.transport.get_extra_info("ssl_object"))
            self.received.append(mail)
        return self.answer

    def take(self, address):
        """The mails to that address since it was last asked for."""
        taken = [mail for mail in self.received if mail.recipients == [address]]
        for mail in taken:
            self.received.remove(mail)
        return taken

    def next(self, address):
        (mail,) = wait_for(lambda: self.take(address))
        return mail

    def account(self, site, name=None, kinds=None):
        """A new account with a confirmed `address`."""
        player = Client.account(site, name)
        player.address = f"{os.urandom(6).hex()}@example.org"
        player.post("/me/email", {"address": player.address, "password": PASSWORD})
        Client(site).post("/me/email/confirm", {"key": key_in(self.next(player.address))})
        if kinds is not None:
            player.post("/me/notices", {"mail": kinds})
        return player


def key_in(mail):
    return re.search(r"key=(\w+)\s", mail.get_content())[1]


def from_base64(text):
    return urlsafe_b64decode(f"{text}==")


def _to_base64(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _point(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypt(message, key, auth):
    """As a browser does, by RFC 8291 section 3.4 and RFC 8188 section 2."""
    salt, record_size, length = message[:16], int.from_bytes(message[16:20]), message[20]
    sender, record = message[21 : 21 + length], message[21 + length :]
    assert len(record) <= record_size and len(message) <= 4096
    peer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
    info = b"WebPush: info\0" + _point(key) + sender
    material = HKDF(SHA256(), 32, auth, info).derive(key.exchange(ec.ECDH(), peer))
    secret = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
    padded = AESGCM(secret).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


def signed_claims(authorization, site_key):
    """As a push service checks them, by RFC 8292 sections 2 to 4."""
    token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
    assert key == site_key
    head, claims, signature = token.split(".")
    assert json.loads(from_base64(head))["alg"] == "ES256"
    halves = (int.from_bytes(from_base64(signature)[at : at + 32]) for at in (0, 32))
    signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), from_base64(key))
    signer.verify(encode_dss_signature(*halves), f"{head}.{claims}".encode(), ec.ECDSA(SHA256()))
    return json.loads(from_base64(claims))


class Device:
    """A browser's subscription. `answers` are the service's next, each a status and headers."""

    def __init__(self, service, site_key):
        self.path, self._origin = f"/{os.urandom(8).hex()}", f"https://{service.host}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.service, self._site_key = service, site_key
        self.requests, self.answers = [], []
        keys = {"p256dh": _to_base64(_point(self._key)), "auth": _to_base64(self._auth)}
        endpoint = self._origin + self.path
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def read(self, index=-1):
        """What a request said, once its headers and signature have been checked."""
        headers, body = self.requests[index]
        claims = signed_claims(headers["Authorization"], self._site_key)
        assert claims["aud"] == self._origin and claims["sub"].startswith("https://")
        assert 0 < claims["exp"] - time.time() <= 86400
        assert headers["Content-Encoding"] == "aes128gcm" and int(headers["TTL"]) > 0
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"])
        return json.loads(decrypt(body, self._key, self._auth))


class PushService:
    def __enter__(self):
        devices, self.paths = {}, (paths := [])

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"] or 0))
                device = devices.get(self.path)
                status, headers = device.answers.pop(0) if device and device.answers else (201, {})
                paths.append(self.path)
                if device:
                    device.requests.append((self.headers, body))
                self.send_response(status)
                for name, value in (headers | {"Content-Length": "0"}).items():
                    self.send_header(name, value)
                self.end_headers()

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._devices, self._server = devices, ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.socket = loopback_tls().wrap_socket(self._server.socket, server_side=True)
        self.host = f"127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def device(self, player):
        """A new subscription, which the site has yet to be told of."""
        device = Device(self, player.get("/me/notices")["push_key"])
        self._devices[device.path] = device
        return device

    def subscribe(self, player):
        device = self.device(player)
        player.post("/me/devices", device.subscription)
        return device
