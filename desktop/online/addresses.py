"""Where a host listens, and what it may be called from outside. Nothing here contacts anyone."""

import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Final, NamedTuple

import ifaddr

USUAL_PORT: Final = 18250
EVERYWHERE: Final = ""
"""The interface that stands for all of this computer's networks."""
_LOOPBACK: Final = "127.0.0.1"
_UNASSIGNED: Final = "192.0.2.1"
"""This address is reserved for examples, so only the default route leads to it."""
_NAME: Final = re.compile(r"(?=.{1,253}$)(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}")
_WITH_PORT: Final = re.compile(r"(?:\[(?P<six>.+)\]|(?P<name>[^:]+))(?::(?P<port>[0-9]{1,5}))?")
_VIRTUAL: Final = re.compile(r"docker|br-|veth|virbr|vmnet|vboxnet|lxc|bridge|hyper-v|virtualbox|vmware", re.IGNORECASE)
"""Matches the names of adapters that lead only to containers and virtual machines."""


class Address(NamedTuple):
    name: str
    """An IP address, or a computer's name."""
    port: int

    def __str__(self) -> str:
        return f"[{self.name}]:{self.port}" if ":" in self.name else f"{self.name}:{self.port}"


def read_address(text: str, port: int) -> Address:
    """Reads a name or an IP address, with a port of its own or else this one. Raises `ValueError`."""
    text = text.strip().lower()
    found = _WITH_PORT.fullmatch(text)
    if found is None or found["six"]:
        name = str(IPv6Address(found["six"] if found else text))
    elif re.fullmatch(r"[0-9.]+", found["name"]):
        name = str(IPv4Address(found["name"]))
    else:
        name = found["name"]
    port = int(found["port"]) if found and found["port"] else port
    if not (_NAME.fullmatch(name) or re.fullmatch(r"[0-9a-f:.]+", name)) or _is_wildcard(name) or not 0 < port < 2**16:
        raise ValueError(f"{text[:60]!r} is no address")
    return Address(name, port)


def usual_interface() -> str:
    """Returns what to listen on. TRANSPORT_EMPIRE_LISTEN narrows it to one address."""
    return os.environ.get("TRANSPORT_EMPIRE_LISTEN", EVERYWHERE).strip()


def own_addresses(interface: str) -> dict[str, str]:
    """Returns the addresses of a host that listens there, the likeliest first, each with its adapter's name."""
    if not _is_wildcard(interface):
        return {interface: ""}
    found, routed = [], _address_of_default_route()
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            for ip in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
                if not ip_address(ip).is_loopback and not ip_address(ip).is_link_local:
                    rank = ip != routed, bool(_VIRTUAL.search(adapter.nice_name)), not ip.startswith("192.168.")
                    found.append((rank, ip, adapter.nice_name))
    return {ip: name for _, ip, name in sorted(found)} | {_LOOPBACK: ""}


def _address_of_default_route() -> str | None:
    """Asks the routing table, if it has such a route. Connecting a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as lookup:
        lookup.connect((_UNASSIGNED, USUAL_PORT))
        return str(lookup.getsockname()[0])
    return None


def listen(interface: str, port: int) -> socket.socket:
    """Opens a listening socket. Port 0 is any free one. Raises `OSError`."""
    both = interface in (EVERYWHERE, "::") and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in interface else socket.AF_INET
    return socket.create_server((interface, port), family=family, dualstack_ipv6=both)


def _is_wildcard(name: str) -> bool:
    return name in (EVERYWHERE, "0.0.0.0", "::")
