import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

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


@pytest.mark.parametrize("width", [1, 20, 40, 72])
@pytest.mark.parametrize("margin", ["", "> ", ">> ", "> > ", "| ", "&gt; ", "* "])
def test_a_mail_may_break_it_quote_it_and_go_on(width, margin):
    lines = ["Ada wrote:", *(LINE[at : at + width] for at in range(0, len(LINE), width)), "see you at 8"]
    assert Invitation.read("\r\n".join(margin + line for line in lines)) == INVITATION


@pytest.mark.parametrize(
    "before", ["words " * 5000, f"{LINE[:50]} Sorry, again: ", f"{LINE[:-9]}aaaaaaaaa ", "te1/", "route2/"], ids=len
)
def test_it_is_found_behind_any_other_text(before):
    assert Invitation.read(f"{before}{LINE}and") == INVITATION


def test_any_slip_is_noticed():
    for at in range(4, len(LINE)):
        for wrong in {"a", "7", "", LINE[at] * 2} - {LINE[at]}:
            slipped = LINE[:at] + wrong + LINE[at + 1 :]
            assert slipped.startswith(LINE) or fault(slipped) is InvitationFault.MISTYPED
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


@pytest.fixture
def routed_by(monkeypatch):
    """Gives this computer some adapters, and a mock socket that knows the default route."""
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "100.64.0.2", "hotspot": "192.168.137.1"}
    cards |= {"eth0": "169.254.1.1", "six": ("fd00::1", 0, 0), "wlan0": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    mock = MagicMock()
    monkeypatch.setattr(socket, "socket", mock)
    return mock.return_value.__enter__.return_value


def test_the_adapter_with_the_default_route_is_offered_first_and_nothing_is_sent(routed_by):
    routed_by.getsockname.return_value = ("10.0.0.7", 50000)
    assert own_addresses("") == own_addresses("0.0.0.0")
    assert list(own_addresses("").items()) == [
        ("10.0.0.7", "wlan0"),
        ("192.168.137.1", "hotspot"),
        ("100.64.0.2", "tun0"),
        ("172.17.0.1", "docker0"),
        ("127.0.0.1", ""),
    ]
    assert {name for name, *_ in routed_by.method_calls} == {"connect", "getsockname"}
    assert socket.socket.call_args.args == (socket.AF_INET, socket.SOCK_DGRAM)


def test_without_a_default_route_a_home_network_is_offered_first(routed_by):
    assert list(own_addresses("127.0.0.1")) == ["127.0.0.1"] and not routed_by.method_calls
    routed_by.connect.side_effect = OSError("no route")
    assert next(iter(own_addresses(""))) == "192.168.137.1"


@pytest.mark.parametrize(("both", "family"), [(True, socket.AF_INET6), (False, socket.AF_INET)])
def test_everywhere_includes_ipv6_where_the_system_has_it(monkeypatch, both, family):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: both)
    monkeypatch.setattr(socket, "create_server", lambda address, **options: (address, options))
    assert addresses.listen(addresses.EVERYWHERE, 7) == (("", 7), {"family": family, "dualstack_ipv6": both})
