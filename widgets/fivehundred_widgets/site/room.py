"""Telling the teacher where the site is, and who can reach it."""

from __future__ import annotations

import io
import ipaddress
import socket

EVERY_ADDRESS = ("0.0.0.0", "::", "")
# Kernels read this list, to make links that work from another device.
ADDRESS_VARIABLE = "FIVEHUNDRED_ADDRESS"


def is_this_computer(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_this_network(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return host.endswith(".local")


def _unlikeliness(address: ipaddress.IPv4Address) -> tuple[bool, bool, bool]:
    """An address that ends in .1 is mostly on a network that this computer made for itself."""
    return not address.is_private, address.packed[-1] == 1, address.packed[0] != 192


def network_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be the room's wifi first. Nothing is sent."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        ipaddress.IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    return [str(each) for each in sorted(usable, key=_unlikeliness)]


def site_address(host: str, port: int, prefix: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{prefix}"


def room_addresses(host: str, port: int, prefix: str) -> list[str]:
    if is_this_computer(host):
        return []
    hosts = network_addresses() if host in EVERY_ADDRESS else [host]
    return [site_address(each, port, prefix) for each in hosts]


def welcome(host: str, port: int, prefix: str, learners: int, can_draw: bool = True) -> str:
    here = site_address("127.0.0.1" if host in EVERY_ADDRESS else host, port, prefix)
    lines = [f"Five Hundred is at {here}  (Ctrl-C stops it)"]
    if is_this_computer(host):
        return f"{lines[0]}\nOnly this computer can reach it. For a class, add --host 0.0.0.0."
    if addresses := room_addresses(host, port, prefix):
        lines += ["", f"For the room: {addresses[0]}", *(f"or {other}" for other in addresses[1:])]
        if can_draw:
            import segno

            segno.make_qr(addresses[0]).terminal(out=(code := io.StringIO()), compact=True)
            lines.append(code.getvalue())
    else:
        lines.append("This computer is on no network yet. Join the room's wifi, and start again.")
    lines.append(
        "Anyone on this computer's networks can reach it, with no password, over plain http. If "
        "this computer has a public address, that is anyone on the internet. Visitors can play, "
        f"but cannot run code or read your files. It seats {learners} (--max-learners)."
    )
    return "\n".join(lines)
