import socket
from types import SimpleNamespace

import pytest

from desktop.online import addresses
from desktop.online.addresses import Address, own_addresses, read_address
from desktop.online.invitation import Invitation, InvitationError, InvitationFault

INVITATION = Invitation(Address("192.168.1.20", 18250), "0123456789ab" * 2 + "cdef", "f0" * 16)
LINE = str(INVITATION)


def fault(text):
    with pytest.raises(InvitationError) as raised:
        Invitation.read(text)
    return raised.value.fault


@pytest.mark.parametrize("name", ["192.168.1.20", "fd7a:115c::1", "ada-pc.example"])
def test_it_is_one_short_line_that_reads_back(name):
    invitation = Invitation(Address(name, 18250), INVITATION.secret, INVITATION.fingerprint)
    assert Invitation.read(str(invitation)) == invitation and len(str(invitation)) <= 80
    assert invitation.secret not in repr(invitation)


@pytest.mark.parametrize(
    "pasted", [f" {LINE}\n", LINE.upper(), f"Ada: come! „{LINE}“ at 8", f"{LINE[:40]}\r\n {LINE[40:]}\u200b"]
)
def test_what_a_chat_does_to_it_is_forgiven(pasted):
    assert Invitation.read(pasted) == INVITATION


def test_any_slip_is_noticed():
    for at in range(4, len(LINE)):
        for wrong in {"a", "7", "", LINE[at] * 2} - {LINE[at]}:
            assert fault(LINE[:at] + wrong + LINE[at + 1 :]) is InvitationFault.MISTYPED
    assert fault("hello") is fault("") is fault("\udc80" * 9999) is InvitationFault.NONE
    assert fault("te2" + LINE[3:]) is InvitationFault.NEWER


@pytest.mark.parametrize(
    ("text", "read"),
    [(" Ada-PC ", "ada-pc:7"), ("10.0.0.2:9", "10.0.0.2:9"), ("::1", "[::1]:7"), ("[fd00::0:1]:9", "[fd00::1]:9")],
)
def test_an_address_may_have_a_port_of_its_own(text, read):
    assert str(read_address(text, 7)) == read


@pytest.mark.parametrize("text", ["", "0.0.0.0", "::", "a b", "a/b", "1.2.3", "a:0", "a:70000", "fe80::1%x", "č.cz"])
def test_what_no_guest_could_reach_is_no_address(text):
    with pytest.raises(ValueError):
        read_address(text, 7)


def test_the_home_network_is_offered_first_and_without_a_socket(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "100.64.0.2", "wlan0": "192.168.1.20"}
    cards |= {"eth0": "169.254.1.1", "six": ("fd00::1", 0, 0)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delattr(socket, "socket")
    assert own_addresses("") == own_addresses("0.0.0.0") == ["192.168.1.20", "100.64.0.2", "172.17.0.1", "127.0.0.1"]
    assert own_addresses("127.0.0.1") == ["127.0.0.1"]


@pytest.mark.parametrize(("both", "family"), [(True, socket.AF_INET6), (False, socket.AF_INET)])
def test_everywhere_includes_ipv6_where_the_system_has_it(monkeypatch, both, family):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: both)
    monkeypatch.setattr(socket, "create_server", lambda address, **options: (address, options))
    assert addresses.listen(addresses.EVERYWHERE, 7) == (("", 7), {"family": family, "dualstack_ipv6": both})
