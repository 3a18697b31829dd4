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
"""To listen on: all of this computer's networks."""
_LOOPBACK: Final = "127.0.0.1"
_NAME: Final = re.compile(r"(?=.{1,253}$)(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}")
_WITH_PORT: Final = re.compile(r"(?:\[(?P<six>.+)\]|(?P<name>[^:]+))(?::(?P<port>[0-9]{1,5}))?")
_VIRTUAL: Final = re.compile(r"docker|br-|veth|virbr|vmnet|vboxnet|lxc|bridge|hyper-v|virtualbox|vmware", re.IGNORECASE)
"""Adapters that lead only to containers and virtual machines."""


class Address(NamedTuple):
    name: str
    """An IP address, or a computer's name."""
    port: int

    def __str__(self) -> str:
        return f"[{self.name}]:{self.port}" if ":" in self.name else f"{self.name}:{self.port}"


def read_address(text: str, port: int) -> Address:
    """A name or an IP address, with a port of its own or else this one. Raises `ValueError`."""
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
    """What to listen on. TRANSPORT_EMPIRE_LISTEN narrows it to one address."""
    return os.environ.get("TRANSPORT_EMPIRE_LISTEN", EVERYWHERE).strip()


def own_addresses(interface: str) -> list[str]:
    """Those by which a host that listens there can be reached, the likeliest first. They are read from the adapters."""
    if not _is_wildcard(interface):
        return [interface]
    found = []
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            for address in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
                if not address.is_loopback and not address.is_link_local:
                    at_home = str(address).startswith("192.168.")
                    found.append((bool(_VIRTUAL.search(adapter.nice_name)), not at_home, str(address)))
    return [address for *_, address in sorted(found)] + [_LOOPBACK]


def listen(interface: str, port: int) -> socket.socket:
    """Port 0 is any free one. Raises `OSError`."""
    both = interface in (EVERYWHERE, "::") and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in interface else socket.AF_INET
    return socket.create_server((interface, port), family=family, dualstack_ipv6=both)


def _is_wildcard(name: str) -> bool:
    return name in (EVERYWHERE, "0.0.0.0", "::")
