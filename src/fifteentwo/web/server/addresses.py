"""This computer's addresses, and which of them another device can reach."""

import socket
from ipaddress import ip_address

import psutil

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "virtualbox", "vmware", "utun")


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_this_computer(host: str) -> bool:
    try:
        return host in EVERYWHERE or ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def network_host(listening_on: str) -> str | None:
    """Where other devices can reach a site that listens on this address, if they can."""
    if listening_on not in EVERYWHERE:
        return None if is_this_computer(listening_on) else listening_on
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    ranked = [
        (_unlikeliness(name, one.address), one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up and one.family == socket.AF_INET and not is_this_computer(one.address)
    ]
    return min(ranked)[-1] if ranked else None


def _unlikeliness(card: str, address: str) -> tuple[bool, ...]:
    """Signs that an address is not on the home network, the surest first."""
    return (
        ip_address(address).is_link_local,  # A card that has found no network gives itself one.
        card.lower().startswith(_VIRTUAL),
        # At home this is the router. A computer has it on the networks of its virtual machines,
        # whose cards Windows and macOS give ordinary names.
        address.endswith(".1"),
        not address.startswith("192.168."),
    )
