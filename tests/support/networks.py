"""Network cards for a forked site to find, in place of whatever this machine has."""

from socket import AF_INET
from types import SimpleNamespace

import psutil


def _install(addresses, down=()):
    psutil.net_if_stats = lambda: {
        name: SimpleNamespace(isup=name not in down) for name in addresses
    }
    psutil.net_if_addrs = lambda: {
        name: [SimpleNamespace(family=AF_INET, address=address)]
        for name, address in addresses.items()
    }


def at_home():
    """Wi-Fi, beside addresses that a phone in the same house could not reach."""
    others = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "tun0": "10.8.0.2"}
    _install({**others, "eth0": "192.168.1.10", "wlan0": "192.168.1.20"}, down=["eth0"])


def unplugged():
    _install({"lo": "127.0.0.1"})
