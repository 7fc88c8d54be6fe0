"""This computer's addresses, and which of them another device can reach."""

import socket
from ipaddress import ip_address

import psutil

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "virtualbox", "vmware")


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
        (name.lower().startswith(_VIRTUAL), not one.address.startswith("192.168."), one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up and one.family == socket.AF_INET and not is_this_computer(one.address)
    ]
    return min(ranked)[-1] if ranked else None
